/* The entry point of carom-cli, which picks a command. */
#include "commands.h"
#include "console.h"
#include "scene/text.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

static const struct {
    const char *name, *usage, *summary;
    int (*execute)(int argc, char **argv);
} commands[] = {
    {"run", "SCENE --until T", "Simulate, and write states, joints and events", carom_cli_run},
    {"check", "SCENE", "Validate, and warn of overlapping or wedged starts", carom_cli_check},
    {"convert", "IN OUT", "Read and write by file extension", carom_cli_convert},
    {"render", "SCENE OUT", "Draw a picture or a video", carom_cli_render},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: carom-cli COMMAND [OPTION...]\n\nCommands:\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-8s %-16s %s\n", commands[i].name, commands[i].usage,
                commands[i].summary);
    fputs("\n'carom-cli COMMAND --help' lists a command's options.\n"
          "'carom-cli --version' prints the version.\n",
          stream);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return CAROM_EXIT_USAGE;
    }
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_usage(stdout);
        return CAROM_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("carom-cli " CAROM_VERSION);
        return CAROM_EXIT_OK;
    }
    CaromSuggestion suggestion = {.typed = argv[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        carom_suggestion_consider(&suggestion, commands[i].name);
        if (strcmp(argv[1], commands[i].name) == 0) {
            g_autofree char *name = g_strconcat("carom-cli ", commands[i].name, NULL);
            g_set_prgname(name);
            return commands[i].execute(argc - 1, argv + 1);
        }
    }
    g_set_prgname("carom-cli");
    return carom_console_usage_error("unknown command \"%s\"; the nearest is \"%s\"", argv[1],
                                     suggestion.nearest);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    /* A file size limit should fail the write and say so, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, "carom-cli: cannot write the output: %s\n", g_strerror(errno));
    return CAROM_EXIT_BAD_FILE;
}
