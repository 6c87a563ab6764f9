/* What follows from a picture's contents without drawing it. */
#include "picture.h"

#define TEXT_SIZE 11.0
#define LARGE_TEXT_SIZE 18.0

bool carom_picture_find_followed(const CaromFrame *frame, const CaromKey *keys, size_t count,
                                 CaromVec *centre)
{
    CaromBounds followed = carom_bounds_empty();
    for (size_t i = 0; i < count; i++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, keys[i]);
        if (body)
            followed = carom_bounds_include(followed, body->motion.position);
    }
    if (carom_bounds_is_empty(followed))
        return false;
    *centre = carom_bounds_centre(followed);
    return true;
}

double carom_picture_get_text_size(const CaromPicture *picture)
{
    return picture->large_text ? LARGE_TEXT_SIZE : TEXT_SIZE;
}
