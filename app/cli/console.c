#include "console.h"

#include "commands.h"

#include <signal.h>
#include <unistd.h>

/* In microseconds. A job that ends sooner shows no progress at all. */
#define REDRAW_INTERVAL 200000
#define BAR_WIDTH 30

typedef struct {
    GCancellable *cancellable;
    gint64 start, last_drawn;
    bool is_terminal;
} Progress;

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static volatile sig_atomic_t caught_signal;

void carom_console_tell(const char *path, CaromReport *report)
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

int carom_console_refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", g_get_prgname(), cause, g_get_prgname());
    return CAROM_EXIT_BAD_CALL;
}

static void on_interrupt(int number)
{
    caught_signal = number;
}

static void on_progress(double share, void *data)
{
    Progress *progress = data;
    if (caught_signal)
        g_cancellable_cancel(progress->cancellable);
    gint64 now = g_get_monotonic_time();
    if (!progress->is_terminal || now - progress->last_drawn < REDRAW_INTERVAL)
        return;
    progress->last_drawn = now;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < share * BAR_WIDTH ? '#' : '-';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(100 * share));
    double elapsed = (double)(now - progress->start) / G_USEC_PER_SEC;
    if (share > 0)
        fprintf(stderr, ", %.0f s left", ceil(elapsed * (1 - share) / share));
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
        sigaction(interrupts[i], &action, NULL);
    }
}

void carom_console_watch(CaromExport *job)
{
    Progress *progress = g_new0(Progress, 1);
    progress->cancellable = job->cancellable = g_cancellable_new();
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
    job->progress = NULL;
    g_clear_pointer(&job->progress_data, g_free);
    g_clear_object(&job->cancellable);
    handle_interrupts(SIG_DFL);
    if (caught_signal)
        raise(caught_signal);
}
