#include "gambol/trace.h"

#include <jansson.h>

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* Six decimals are as fine as the simulation tells places apart. Adding zero turns -0 into 0. */
static double tidy(double value)
{
    return round_up_half(value * 1e6) / 1e6 + 0.0;
}

static void write_clip(FILE *stream, const Actor *actor, const Sheet *sheet)
{
    json_t *name = nullptr;
    if (actor->animation.extra > 0)
        name = json_string(sheet->clips[actor->animation.shown.clip].name);
    if (name)
        json_dumpf(name, stream, JSON_ENCODE_ANY);
    else
        fprintf(stream, "\"%s\"", motion_names[actor->motion]);
    json_decref(name);
}

static void write_layers(FILE *stream, const Sheet *sheet, Shown shown)
{
    for (int i = 0; i < sheet_layer_count(sheet, shown); i++) {
        PlacedLayer layer = sheet_place_layer(sheet, shown, i);
        Rect first = sheet_place_layer(sheet, shown, 0).place;
        Rect source = sheet->frames[layer.frame].source;
        fprintf(stream, "%s{\"src\":[%d,%d,%d,%d],\"offset\":[%d,%d],\"flip\":%s}", i ? "," : "",
                source.x, source.y, source.w, source.h, layer.place.x - first.x,
                layer.place.y - first.y, truth(layer.flip));
    }
}

void trace_write(FILE *stream, const State *state, const Stage *stage)
{
    const Actor *player = &state->actors[PLAYER];
    Box box = player->box;
    fprintf(stream,
            "{\"tick\":%d,\"mode\":\"%s\",\"x\":%.15g,\"y\":%.15g,\"w\":%.15g,\"h\":%.15g,"
            "\"facing\":\"%s\",\"grounded\":%s,\"clip\":",
            state->tick, mode_names[player->mode], tidy(box.x), tidy(box.y), tidy(box.w),
            tidy(box.h), direction_names[player->facing], truth(player->grounded));
    write_clip(stream, player, stage->sheet);
    fputs(",\"layers\":[", stream);
    write_layers(stream, stage->sheet, player->animation.shown);
    fputc(']', stream);
    if (stage->piece_count > 0)
        fprintf(stream, ",\"gems\":%d,\"deaths\":%d", state->play.gems, state->play.deaths);
    fputs(state->play.won ? ",\"won\":true}\n" : "}\n", stream);
}
