/* Creatures patrol by holding a key, as a player would, and turning when it gets them nowhere. */
#include "play.h"

/* In cells. */
constexpr double CREATURE_WIDTH = 0.7;
constexpr double CREATURE_HEIGHT = 0.6;

/* Each creature's world is one of two, so both are made once for all. */
typedef struct {
    WorldSpace spaces[VIEW_COUNT];
    World worlds[VIEW_COUNT];
    Box movers_before[TERRAIN_MOST_MOVERS];
} Habitat;

static void habitat_fill(Habitat *habitat, const State *state, const Stage *stage)
{
    habitat->worlds[VIEW_SIDE] =
        sim_world(state, stage, MODE_PLATFORMER, &habitat->spaces[VIEW_SIDE]);
    habitat->worlds[VIEW_TOP] = sim_world(state, stage, MODE_HERO, &habitat->spaces[VIEW_TOP]);
    terrain_movers_at(stage->terrain[VIEW_SIDE], state->clock - 1, habitat->movers_before);
}

static Tuning tuning_of(const Piece *creature, const Stage *stage)
{
    Tuning tuning = stage->tuning[creature->mode];
    tuning.speed = creature->strength;
    tuning.start_time = tuning.stop_time = tuning.corner_nudge = 0;
    tuning.paced_clips = true;
    return tuning;
}

static void spawn(State *state, const Stage *stage, int index, const World *world)
{
    const Piece *creature = &stage->pieces[index];
    Vec cell = world->terrain->cell;
    Box box = place_within(creature->box, creature->mode,
                           (Vec){CREATURE_WIDTH * cell.x, CREATURE_HEIGHT * cell.y});
    place_nearest(world, creature->mode, &box);
    Tuning tuning = tuning_of(creature, stage);
    Actor *actor = &state->actors[creature->index];
    *actor = actor_create(creature->mode, box, world, &tuning);
    actor_animate(actor, creature->sheet, 0);
    state->play.pieces[index] = (PieceState){.corner = box_corner(creature->box)};
}

void creatures_begin(State *state, const Stage *stage)
{
    Habitat habitat;
    habitat_fill(&habitat, state, stage);
    state->actor_count = PLAYER + 1;
    for (int i = 0; i < stage->piece_count; i++) {
        if (stage->pieces[i].kind != PIECE_CREATURE)
            continue;
        spawn(state, stage, i, &habitat.worlds[mode_view(stage->pieces[i].mode)]);
        state->actor_count++;
    }
}

static bool is_at_ledge(const Actor *actor, const World *world, Vec way)
{
    Box toe = {box_centre(actor->box).x + way.x * (actor->box.w / 2 + 1), actor->box.y, 0.01,
               actor->box.h};
    Vec down = {0, 0.9 * world->terrain->cell.y};
    return actor->mode == MODE_PLATFORMER && actor->grounded &&
           !world_overlaps(world, toe, SHAPE_SOLID, nullptr) &&
           !world_sweep(world, toe, down, BLOCKED_BY_PLATFORMS).blocked;
}

/* `memory->on` is whether it is on its way back, and `corner` where it would be without wrapping.
 */
static void patrol(Actor *actor, PieceState *memory, const Piece *creature, const World *world,
                   const Tuning *tuning)
{
    Direction heading = creature->direction ^ (unsigned)memory->on;
    Vec way = direction_vec(heading), from = box_corner(actor->box), cell = world->terrain->cell;
    actor_move(actor, &(Input){.keys = 1U << heading}, world, tuning, nullptr);
    Vec moved = vec_sub(box_corner(actor->box), from);
    memory->corner = vec_add(memory->corner, moved);

    Vec gone = vec_sub(memory->corner, box_corner(creature->box));
    double cells = vec_dot((Vec){gone.x / cell.x, gone.y / cell.y}, way);
    /* On the grid the last step is finished anyway, so the turn is decided during it. */
    cells += actor->mode == MODE_GRID ? 0.5 : 0;
    bool at_end = creature->range > 0 && cells >= (memory->on ? 0 : creature->range);
    bool stopped = fabs(vec_dot(moved, way)) < WORLD_TOUCH;
    if (at_end || stopped || is_at_ledge(actor, world, way))
        memory->on = !memory->on;
}

void creatures_step(State *state, const Stage *stage)
{
    if (state->actor_count == PLAYER + 1)
        return;
    Habitat habitat;
    habitat_fill(&habitat, state, stage);
    for (int i = 0; i < stage->piece_count; i++) {
        const Piece *creature = &stage->pieces[i];
        if (creature->kind != PIECE_CREATURE)
            continue;
        const World *world = &habitat.worlds[mode_view(creature->mode)];
        Actor *actor = &state->actors[creature->index];
        Tuning tuning = tuning_of(creature, stage);
        Vec from = box_corner(actor->box);
        actor->events = 0;
        if (!actor_ride(actor, world, habitat.movers_before, &tuning) ||
            actor_has_fallen_out(actor, world)) {
            spawn(state, stage, i, world);
            continue;
        }
        patrol(actor, &state->play.pieces[i], creature, world, &tuning);
        actor_end_move(actor, from, world);
        actor_animate(actor, creature->sheet, 0);
    }
    state->changed = true;
}
