/* The commands for groups, order, hiding and locks. Comments give the meaning of `variant`. */
#ifndef CAROM_ORGANISE_H
#define CAROM_ORGANISE_H

#include "commands.h"
#include "document/tree.h"

bool carom_organise_can_ungroup(CaromEditor *editor);
bool carom_organise_has_hidden(CaromEditor *editor);
bool carom_organise_has_locked(CaromEditor *editor);

/* The joints and riders of the selected bodies join the group too. */
void carom_organise_group(CaromEditor *editor, const CaromCommand *command);
void carom_organise_ungroup(CaromEditor *editor, const CaromCommand *command);
void carom_organise_move(CaromEditor *editor, const CaromCommand *command); /* -1 for up, or 1. */

/* CaromTreeFlag. The first sets it on the selection, or clears it if all of that has it. */
void carom_organise_toggle_flag(CaromEditor *editor, const CaromCommand *command);
void carom_organise_clear_flag(CaromEditor *editor, const CaromCommand *command);

/* Whether toggling would clear it. */
bool carom_organise_selection_has_flag(CaromEditor *editor, CaromTreeFlag flag);

#endif
