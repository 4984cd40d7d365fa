#define _GNU_SOURCE
#include "RuntimeGuardShim.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

// Declared here because a C target on Linux does not get libdispatch's headers.
extern void *dispatch_get_specific(const void *key);
extern void *dispatch_queue_get_specific(RGQueueRef queue, const void *key);
extern RGQueueRef dispatch_get_current_queue(void);
extern const char *dispatch_queue_get_label(RGQueueRef queue);
extern void dispatch_queue_set_specific(RGQueueRef queue, const void *key, void *value, void (*destructor)(void *));
extern void dispatch_barrier_async_f(RGQueueRef queue, void *context, void (*work)(void *));
extern void dispatch_retain(RGQueueRef queue);
extern void dispatch_release(RGQueueRef queue);
#ifdef __APPLE__
extern void dispatch_assert_queue(RGQueueRef queue) __asm__("_dispatch_assert_queue$V2");
#else
extern void dispatch_assert_queue(RGQueueRef queue);
#endif

struct RGGate {
    uintptr_t word;
    uintptr_t modifyingThread;
    // The owning queue, once the caller has been seen on it. Comparing is quicker than looking for its key.
    RGQueueRef queue;
};

typedef __attribute__((swiftcall)) RGExecutor (*ExecutorProbe)(void);
static ExecutorProbe executorProbe;

RGGateRef rg_gate_create(void) {
    RGGateRef gate = calloc(1, sizeof(struct RGGate));
    if (!gate) abort();
    return gate;
}

void rg_gate_destroy(RGGateRef gate) { free(gate); }

void rg_gate_set(RGGateRef gate, uintptr_t word) {
    __atomic_store_n(&gate->queue, NULL, __ATOMIC_RELAXED);
    __atomic_store_n(&gate->word, word, __ATOMIC_RELEASE);
}

// A queue that only targets the owner is not remembered: nothing keeps it alive, so its address could be used again.
static bool findQueue(RGGateRef gate, const void *key) {
    RGQueueRef current = dispatch_get_current_queue();
    if (!dispatch_get_specific(key)) return false;
    if (dispatch_queue_get_specific(current, key)) __atomic_store_n(&gate->queue, current, __ATOMIC_RELAXED);
    return true;
}

// Debug builds compile this file without optimisation, where every helper call and every local costs time.
#ifdef __linux__
#define THIS_THREAD ((uintptr_t)__builtin_thread_pointer())
#else
#define THIS_THREAD ((uintptr_t)pthread_self())
#endif
#define MODIFYING_THREAD(gate) __atomic_load_n(&(gate)->modifyingThread, __ATOMIC_RELAXED)
#define SET_MODIFYING_THREAD(gate, thread) __atomic_store_n(&(gate)->modifyingThread, thread, __ATOMIC_RELAXED)
#define TEST(word) ((word) & RGGateTestMask)
#define RETURN_FALSE_UNLESS_ADMITTED(gate)                                                   \
    uintptr_t word = __atomic_load_n(&gate->word, __ATOMIC_ACQUIRE);                         \
    if (MODIFYING_THREAD(gate) == THIS_THREAD) return false;                                 \
    if (TEST(word) == RGGateExecutor) {                                                      \
        if (executorProbe().identity != word - RGGateExecutor) return false;                 \
    } else if (TEST(word) == RGGateQueue) {                                                  \
        if (dispatch_get_current_queue() != __atomic_load_n(&gate->queue, __ATOMIC_RELAXED)) \
            if (!findQueue(gate, (const void *)(word - RGGateQueue))) return false;          \
    } else if (TEST(word) == RGGateThread) {                                                 \
        if ((uintptr_t)pthread_self() != word - RGGateThread) return false;                  \
    } else if (word != RGGateOpen)                                                           \
        return false

bool rg_gate_admits(RGGateRef gate) {
    RETURN_FALSE_UNLESS_ADMITTED(gate);
    return true;
}

bool rg_gate_begin_modifying_if_admitted(RGGateRef gate) {
    RETURN_FALSE_UNLESS_ADMITTED(gate);
    SET_MODIFYING_THREAD(gate, THIS_THREAD);
    return true;
}

void rg_gate_begin_modifying(RGGateRef gate) { SET_MODIFYING_THREAD(gate, THIS_THREAD); }

void rg_gate_end_modifying(RGGateRef gate) { SET_MODIFYING_THREAD(gate, 0); }

bool rg_gate_caller_is_modifying(RGGateRef gate) { return MODIFYING_THREAD(gate) == THIS_THREAD; }

bool rg_executor_probe_load(void) {
    executorProbe = (ExecutorProbe)dlsym(RTLD_DEFAULT, "swift_task_getCurrentExecutor");
    return executorProbe != NULL;
}

RGExecutor rg_executor_current(void) { return executorProbe ? executorProbe() : (RGExecutor){0, 0}; }

uintptr_t rg_thread_current(void) { return (uintptr_t)pthread_self(); }

bool rg_thread_is_main(void) {
#ifdef __linux__
    return syscall(SYS_gettid) == getpid();
#else
    return pthread_main_np() != 0;
#endif
}

const char *rg_queue_current_label(void) { return dispatch_queue_get_label(NULL); }

RGQueueRef rg_queue_adopt_current(void) {
    RGQueueRef queue = dispatch_get_current_queue();
    dispatch_retain(queue);
    dispatch_queue_set_specific(queue, queue, queue, NULL);
    return queue;
}

void rg_queue_release(RGQueueRef queue) { dispatch_release(queue); }

void rg_queue_enqueue(RGQueueRef queue, void *context, void (*work)(void *)) {
    dispatch_barrier_async_f(queue, context, work);
}

void rg_queue_assert(RGQueueRef queue) { dispatch_assert_queue(queue); }

bool rg_queue_key_is_current(uintptr_t key) { return dispatch_get_specific((const void *)key) != NULL; }
