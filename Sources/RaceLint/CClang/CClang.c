#include "CClang.h"

#include <dlfcn.h>
#include <stddef.h>

const char *racelint_open_clang(const char *path, RLClang *functions) {
    void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (library == NULL) {
        const char *reason = dlerror();
        return reason != NULL ? reason : "it cannot be opened";
    }
#define RL_CLANG_LOAD(result, name, parameters) \
    functions->name = (result(*) parameters)dlsym(library, "clang_" #name); \
    if (functions->name == NULL) { \
        dlclose(library); \
        return "it has no clang_" #name; \
    }
    RL_CLANG_FUNCTIONS(RL_CLANG_LOAD)
    return NULL;
}
