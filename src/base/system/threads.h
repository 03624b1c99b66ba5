/* Threads, locks and conditions, by the same names on Windows as with pthreads. */
#ifndef PFI_BASE_SYSTEM_THREADS_H
#define PFI_BASE_SYSTEM_THREADS_H

#include <stdbool.h>

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <process.h>

typedef HANDLE pfi_thread;
typedef SRWLOCK pfi_lock;
typedef CONDITION_VARIABLE pfi_condition;
typedef unsigned pfi_thread_result;

#define PFI_THREAD_CALL __stdcall
#define PFI_LOCK_INIT SRWLOCK_INIT
#define PFI_CONDITION_INIT CONDITION_VARIABLE_INIT

#define pfi_lock_take AcquireSRWLockExclusive
#define pfi_lock_give_up ReleaseSRWLockExclusive
#define pfi_lock_destroy(lock) ((void)(lock))
#define pfi_condition_wait(condition, lock) SleepConditionVariableSRW(condition, lock, INFINITE, 0)
#define pfi_condition_signal WakeConditionVariable
#define pfi_condition_destroy(condition) ((void)(condition))

static inline bool pfi_thread_start(pfi_thread *thread, unsigned(__stdcall *run)(void *),
                                    void *argument)
{
    *thread = (HANDLE)_beginthreadex(NULL, 0, run, argument, 0, NULL); /* NOLINT(*-int-to-ptr) */
    return *thread;
}

static inline void pfi_thread_join(pfi_thread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

#else

#include <pthread.h>
#include <signal.h>

typedef pthread_t pfi_thread;
typedef pthread_mutex_t pfi_lock;
typedef pthread_cond_t pfi_condition;
typedef void *pfi_thread_result;

#define PFI_THREAD_CALL
#define PFI_LOCK_INIT PTHREAD_MUTEX_INITIALIZER
#define PFI_CONDITION_INIT PTHREAD_COND_INITIALIZER

#define pfi_lock_take pthread_mutex_lock
#define pfi_lock_give_up pthread_mutex_unlock
#define pfi_lock_destroy pthread_mutex_destroy
#define pfi_condition_wait pthread_cond_wait
#define pfi_condition_signal pthread_cond_signal
#define pfi_condition_destroy pthread_cond_destroy

/* The program's signal handlers expect to run on its own threads. */
static inline bool pfi_thread_start(pfi_thread *thread, void *(*run)(void *), void *argument)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static inline void pfi_thread_join(pfi_thread thread)
{
    pthread_join(thread, NULL);
}

#endif

#endif
