/* Edits of the selection that need no pointer. The window makes an action of each. */
#ifndef CAROM_COMMANDS_H
#define CAROM_COMMANDS_H

#include "editor.h"

typedef struct CaromCommand CaromCommand;

/* The menu that a command belongs to. */
typedef enum {
    CAROM_SECTION_EDIT,
    CAROM_SECTION_SELECT,
    CAROM_SECTION_TRANSFORM,
    CAROM_SECTION_ALIGN,
    CAROM_SECTION_OUTLINE,
    CAROM_SECTION_ORGANISE,
} CaromCommandSection;

struct CaromCommand {
    const char *name;  /* The action's: "align-left". */
    const char *label; /* Untranslated: "Align Left". */
    const char *accel; /* As GTK spells it, or NULL. */
    bool (*is_enabled)(CaromEditor *editor);
    void (*run)(CaromEditor *editor, const CaromCommand *command);
    CaromCommandSection section;
    int variant;                /* Lets several commands share `run`. */
    const CaromKindClass *kind; /* For the commands that select one kind. */
};

extern const CaromCommand carom_commands[];
extern const size_t carom_command_count;

/* The selection as scene XML, to be freed with g_free; NULL if nothing is selected. */
char *carom_editor_copy(CaromEditor *editor);

/* Adds and selects the objects of another scene, centred on `at` unless that is NULL. */
bool carom_editor_add_scene(CaromEditor *editor, const CaromScene *scene, const CaromVec *at,
                            const char *label);

/* The same for scene XML. */
bool carom_editor_paste(CaromEditor *editor, const char *text, const CaromVec *at);

#endif
