import RaceLintProgram

/// Puts a file's edited bodies into a finished index, which nothing may be reading. The little that the index has
/// learned from bodies, such as whether the program freezes objects, stays as it was.
package struct BodyReplacement {
    private let edited: ProgramFile
    private let moves: DeclarationMoves

    /// Nil if the edit has changed a declaration.
    package init?(old: SourceUnit, new: ProgramFile) {
        guard let moves = DeclarationMoves(from: old, to: new.unit) else { return nil }
        (edited, self.moves) = (new, moves)
    }

    /// Returns the routines whose code has changed or moved.
    package func apply(to index: Index) -> [Routine] {
        guard let file: IndexedFile = index.files.first(where: { $0.path == edited.path }) else { return [] }
        let routines: [Routine] = index.routines.filter { $0.file === file }
        let types: [Nominal] = index.nominals.filter { $0.primary?.file === file }
        let properties: [Property] = index.properties.filter { $0.scope.file === file }
        for site in routines.map(\.site) + properties.map(\.site) + types.compactMap(\.site) {
            index.moveAnchor(of: site, toLine: moves.moved(index.location(site).position).line)
        }
        for scope in types.compactMap(\.primary) + index.nominals.flatMap(\.extensions) where scope.file === file {
            scope.declaration = scope.declaration.map(moves.moved)
        }
        file.unit = edited.unit
        return routines.filter(replaceCode)
    }

    private func replaceCode(of routine: Routine) -> Bool {
        let declaration: FunctionDeclaration = moves.moved(routine.declaration)
        let body: Body? = declaration.body.map { edited.unit.bodies[Int($0)] }
        guard declaration != routine.declaration || body != routine.body else { return false }
        (routine.declaration, routine.body) = (declaration, body)
        return true
    }
}
