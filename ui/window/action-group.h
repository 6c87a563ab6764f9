/* The headings under which menus and the shortcuts window list actions. */
#ifndef CAROM_ACTION_GROUP_H
#define CAROM_ACTION_GROUP_H

typedef enum {
    CAROM_ACTIONS_NONE, /* Ends a list of groups. */
    CAROM_ACTIONS_FILE,
    CAROM_ACTIONS_EDIT,
    CAROM_ACTIONS_SELECT,
    CAROM_ACTIONS_ORGANISE,
    CAROM_ACTIONS_TRANSFORM,
    CAROM_ACTIONS_ALIGN,
    CAROM_ACTIONS_OUTLINE,
    CAROM_ACTIONS_TIME,
    CAROM_ACTIONS_VIEW,
    CAROM_ACTIONS_WINDOW,
    CAROM_ACTIONS_TOOLS,
    CAROM_ACTIONS_CANVAS,
} CaromActionGroup;

/* Translated. */
const char *carom_action_group_get_title(CaromActionGroup group);

#endif
