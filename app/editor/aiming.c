/* Keeps the player's aim, and turns it into a forecast or a shot. */
#include "aiming.h"

#include "editor-private.h"

#include <glib/gi18n.h>

/* Enough to aim a bank shot, and too few to give a game away. */
#define AIMED_IMPACTS 3

const CaromChange *carom_editor_get_aim(CaromEditor *self)
{
    return self->aim.key != CAROM_NO_KEY ? &self->aim : NULL;
}

static CaromChange make_shot(const CaromEditor *self)
{
    CaromChange shot = self->aim;
    shot.fires = true;
    return shot;
}

void carom_editor_set_aim(CaromEditor *self, const CaromChange *aim)
{
    CaromChange wanted = aim ? *aim : (CaromChange){.kind = CAROM_CHANGE_AIM, .aim = {0, 0}};
    if (wanted.key == self->aim.key && vec_equal(wanted.aim, self->aim.aim))
        return;
    self->aim = wanted;
    if (aim) {
        CaromChange shot = make_shot(self);
        CaromForecastRequest request = carom_aim_get_request(&shot, AIMED_IMPACTS);
        self->has_trial = true;
        carom_playback_set_forecast_request(self->playback, &request);
    } else {
        carom_editor_predict_change(self, NULL);
    }
    carom_editor_redraw(self);
}

void carom_editor_fire(CaromEditor *self)
{
    CaromChange shot = make_shot(self);
    if (shot.key != CAROM_NO_KEY)
        carom_editor_gesture(self, &shot, 1, _("Shot"));
}
