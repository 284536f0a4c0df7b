#include "gambol/param_text.h"

#include "gambol/text.h"

#include <stdlib.h>
#include <string.h>

int param_find(const char *name)
{
    char plain[64];
    snprintf(plain, sizeof plain, "%s", name);
    char *trimmed = text_trim(plain);
    for (char *gap = trimmed; (gap = strpbrk(gap, "- "));)
        *gap = '_';
    for (int i = 0; i < PARAM_COUNT; i++)
        if (text_equal(text_equal(trimmed, "color") ? "colour" : trimmed, params[i].name))
            return i;
    return -1;
}

static bool parse_by_kind(const Param *param, const char *text, double *value, Error *error)
{
    int whole = 0;
    bool on = false, done = false;
    uint32_t rgb = 0;
    switch (param->kind) {
    case PARAM_NUMBER:
        return text_to_number(text, param->low, param->high, value, error);
    case PARAM_WHOLE:
        done = text_to_int(text, (int)param->low, (int)param->high, &whole, error);
        break;
    case PARAM_SWITCH:
        done = text_to_switch(text, &on, error);
        whole = on;
        break;
    case PARAM_CHOICE:
        done = text_to_choice(text, param->choices, &whole, error);
        break;
    case PARAM_COLOUR:
        done = text_to_colour(text, &rgb, error);
        whole = (int)rgb;
        break;
    }
    *value = whole;
    return done;
}

bool param_parse(int param, const char *text, double *value, Error *error)
{
    return parse_by_kind(&params[param], text + strspn(text, " \t"), value, error) ||
           FAIL_IN(error, "%s", params[param].name);
}

bool param_parse_assignment(const char *text, int *param, double *value, Error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return FAIL(error, "'%.60s' needs a value, as in speed=7", text);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    *param = param_find(name);
    if (*param < 0)
        return FAIL(error, "there is no parameter '%s'; --set help lists them", name);
    return param_parse(*param, equals + 1, value, error);
}

static ParamText format_value(const Param *param, double value, int digits)
{
    ParamText result;
    if (param->kind == PARAM_SWITCH)
        snprintf(result.text, sizeof result.text, "%s", value != 0 ? "on" : "off");
    else if (param->kind == PARAM_CHOICE)
        snprintf(result.text, sizeof result.text, "%s", param->choices[(int)value]);
    else if (param->kind == PARAM_COLOUR)
        snprintf(result.text, sizeof result.text, "%06x", (unsigned)value);
    else
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
    return result;
}

ParamText param_format(int param, double value)
{
    ParamText brief = format_value(&params[param], value, 15);
    return strtod(brief.text, nullptr) == value ? brief : format_value(&params[param], value, 17);
}

static void print_range(FILE *stream, const Param *param)
{
    if (param->kind == PARAM_NUMBER || param->kind == PARAM_WHOLE) {
        fprintf(stream, "%g to %g%s%s", param->low, param->high, *param->unit ? " " : "",
                param->unit);
    } else if (param->kind == PARAM_COLOUR) {
        fputs("RRGGBB", stream);
    } else {
        for (int value = 0; value <= (int)param->high; value++)
            fprintf(stream, "%s%s", value ? ", " : "", format_value(param, value, 4).text);
    }
}

static void print_modes(FILE *stream, const Param *param)
{
    if (param->modes == (1U << MODE_COUNT) - 1) {
        fputs("all", stream);
        return;
    }
    for (int mode = 0, printed = 0; mode < MODE_COUNT; mode++)
        if (param->modes >> mode & 1)
            fprintf(stream, "%s%s", printed++ ? ", " : "", mode_names[mode]);
}

/* One value, or one for each mode if they differ. */
static void print_preset(FILE *stream, const Param *param, const double values[MODE_COUNT])
{
    double used[MODE_COUNT];
    int count = 0;
    bool same = true;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (param->modes >> mode & 1) {
            used[count++] = values[mode];
            same = same && values[mode] == used[0];
        }
    }
    for (int i = 0; i < count && (i == 0 || !same); i++)
        fprintf(stream, "%s%s", i ? ", " : "", format_value(param, used[i], 4).text);
}

void params_print(FILE *stream)
{
    fputs("| name | range | modes | modern | classic | meaning |\n|---|---|---|---|---|---|\n",
          stream);
    for (const Param *param = params; param < params + PARAM_COUNT; param++) {
        fprintf(stream, "| `%s` | ", param->name);
        print_range(stream, param);
        fputs(" | ", stream);
        print_modes(stream, param);
        for (int feel = 0; feel < FEEL_COUNT; feel++) {
            fputs(" | ", stream);
            print_preset(stream, param, param->preset[feel]);
        }
        fprintf(stream, " | %s |\n", param->help);
    }
}
