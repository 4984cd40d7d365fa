import RaceLintRules

enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completions: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static var commands: String { Subcommand.allCases.map(\.rawValue).joined(separator: " ") }

    /// The subcommands that take an argument, with the words that it can be.
    private static var arguments: [(command: String, words: String)] {
        [
            (Subcommand.explain.rawValue, RuleCatalog.all.map(\.id).joined(separator: " ")),
            (Subcommand.completions.rawValue, allCases.map(\.rawValue).joined(separator: " ")),
        ]
    }

    private static var bashScript: String {
        func offer(_ words: String) -> String { "COMPREPLY=($(compgen -W '\(words)' -- \"$word\"))" }
        let values: [String] = Option.allCases.compactMap { option in
            let action: String? = option.value.map {
                if case .choice(_, let words) = $0 { offer(words.joined(separator: " ")) } else { ":" }
            }
            return action.map { "        \(option.flag)) \($0) ;;" }
        }
        let cases: [String] = values + arguments.map { "        \($0.command)) \(offer($0.words)) ;;" }
        return """
            _racelint() {
                local word="${COMP_WORDS[COMP_CWORD]}" path
                COMPREPLY=()
                case "${COMP_WORDS[COMP_CWORD-1]}" in
            \(cases.joined(separator: "\n"))
                    *)
                        if [[ $word == -* ]]; then
                            \(offer(Option.allCases.map(\.flag).joined(separator: " ")))
                        elif [[ $COMP_CWORD == 1 ]]; then
                            \(offer(commands))
                            while IFS= read -r path; do COMPREPLY+=("$path"); done < <(compgen -f -- "$word")
                        fi ;;
                esac
            }
            complete -o default -o filenames -F _racelint racelint

            """
    }

    private static var zshScript: String {
        let specifications: [String] = Option.allCases.map { option in
            let value: String =
                switch option.value {
                case .choice(let name, let words): ":\(name):(\(words.joined(separator: " ")))"
                case .file: ":file:_files"
                case .folder: ":folder:_files -/"
                case .text(let name): ":\(name): "
                case nil: ""
                }
            return
                "        '\(option.isRepeatable ? "*" : "")\(option.flag)\(value.isEmpty ? "" : "=")[\(option.summary)]\(value)' \\"
        }
        return """
            #compdef racelint
            _racelint() {
                case "$words[CURRENT-1]" in
            \(arguments.map { "        \($0.command)) compadd \($0.words); return ;;" }.joined(separator: "\n"))
                esac
                _arguments \\
            \(specifications.joined(separator: "\n"))
                    '1: :{_alternative "commands:command:(\(commands))" "files:path:_files"}' \\
                    '*:path:_files'
            }
            if [[ $funcstack[1] == _racelint ]]; then _racelint "$@"; else compdef _racelint racelint; fi

            """
    }

    private static var fishScript: String {
        let options: [String] = Option.allCases.map { option in
            let value: String =
                switch option.value {
                case .choice(_, let words): " -x -a '\(words.joined(separator: " "))'"
                case .file: " -r -F"
                case .folder: " -x -a '(__fish_complete_directories)'"
                case .text: " -x"
                case nil: ""
                }
            return
                "-l \(option.rawValue)\(option.shortFlag.map { " -s \($0.dropFirst())" } ?? "")\(value) -d '\(option.summary)'"
        }
        let commands: [String] = Subcommand.allCases.map {
            "-n __fish_use_subcommand -a \($0.rawValue) -d '\($0.summary)'"
        }
        let operands: [String] = arguments.map { "-n '__fish_seen_subcommand_from \($0.command)' -f -a '\($0.words)'" }
        return (options + commands + operands).map { "complete -c racelint \($0)\n" }.joined()
    }
}
