/* Prints messages and progress, and handles interrupts. */
#include "console.h"

#include "commands.h"

#include <semaphore.h>
#include <signal.h>
#include <unistd.h>

/* In microseconds. A job that ends sooner shows no progress at all. */
#define REDRAW_INTERVAL 200000
#define BAR_WIDTH 30

typedef struct {
    GThread *interrupt_thread;
    gint64 start, last_drawn;
    bool is_terminal;
} Progress;

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static volatile sig_atomic_t caught_signal;
static sem_t wake_up; /* Posted at an interrupt, and when the job ends. */

void carom_console_print_report(const char *path, CaromReport *report)
{
    for (size_t i = 0; i < report->count; i++) {
        const CaromMessage *message = &report->messages[i];
        if (message->severity == CAROM_NOTICE)
            continue;
        const char *mark = message->severity == CAROM_WARNING ? "warning: " : "";
        if (message->line > 0)
            fprintf(stderr, "%s:%zu: %s%s\n", path, message->line, mark, message->text);
        else
            fprintf(stderr, "%s: %s%s\n", path, mark, message->text);
    }
    carom_report_clear(report);
}

int carom_console_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", g_get_prgname(), cause, g_get_prgname());
    return CAROM_EXIT_USAGE;
}

static void on_interrupt(int number)
{
    caught_signal = number;
    sem_post(&wake_up);
}

static void on_progress(double fraction, void *data)
{
    Progress *progress = data;
    gint64 now = g_get_monotonic_time();
    if (!progress->is_terminal || now - progress->last_drawn < REDRAW_INTERVAL)
        return;
    progress->last_drawn = now;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < fraction * BAR_WIDTH ? '#' : '-';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(100 * fraction));
    double elapsed = (double)(now - progress->start) / G_USEC_PER_SEC;
    if (fraction > 0)
        fprintf(stderr, ", %.0f s left", ceil(elapsed * (1 - fraction) / fraction));
    fputs("\033[K", stderr);
}

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void handle_interrupts(void (*handler)(int))
{
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(interrupts[i], &action, NULL);
    }
}

/* A thread of its own, as a signal handler may not cancel, and the job may be deep in a library. */
static gpointer wait_for_interrupt(gpointer cancellable)
{
    while (sem_wait(&wake_up) != 0)
        continue;
    if (caught_signal) {
        g_cancellable_cancel(cancellable);
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
    return NULL;
}

void carom_console_watch(CaromExport *job)
{
    Progress *progress = g_new0(Progress, 1);
    job->cancellable = g_cancellable_new();
    sem_init(&wake_up, 0, 0);
    progress->interrupt_thread = g_thread_new("interrupts", wait_for_interrupt, job->cancellable);
    progress->start = progress->last_drawn = g_get_monotonic_time();
    progress->is_terminal = isatty(STDERR_FILENO);
    job->progress = on_progress;
    job->progress_data = progress;
    handle_interrupts(on_interrupt);
}

void carom_console_unwatch(CaromExport *job)
{
    Progress *progress = job->progress_data;
    if (progress->last_drawn != progress->start)
        fputs("\r\033[K", stderr);
    handle_interrupts(SIG_DFL);
    sem_post(&wake_up);
    g_thread_join(progress->interrupt_thread);
    sem_destroy(&wake_up);
    job->progress = NULL;
    g_clear_pointer(&job->progress_data, g_free);
    g_clear_object(&job->cancellable);
}
