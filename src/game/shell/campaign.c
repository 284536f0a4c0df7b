#include "campaign.h"

Record campaign_record(const Shell *shell, int level)
{
    return progress_record(&shell->progress, shell->levels.items[level].name);
}

static bool is_won(const Shell *shell, int level)
{
    return record_is_won(campaign_record(shell, level));
}

bool campaign_is_open(const Shell *shell, int level)
{
    int skipped = 0;
    for (int earlier = 0; earlier < level; earlier++)
        skipped += !is_won(shell, earlier);
    return skipped <= MOST_SKIPPED || is_won(shell, level);
}

int campaign_next(const Shell *shell)
{
    int count = shell->levels.count, onward = count;
    while (onward > 0 && !is_won(shell, onward - 1))
        onward--;
    if (onward < count && campaign_is_open(shell, onward))
        return onward;
    for (int level = 0; level < count; level++)
        if (!is_won(shell, level))
            return level;
    return 0;
}

Totals campaign_totals(const Shell *shell)
{
    Totals totals = {};
    for (int level = 0; level < shell->levels.count; level++) {
        Record record = campaign_record(shell, level);
        totals.won += record_is_won(record);
        totals.gems += record.gems;
        totals.gem_count += record.gem_count;
        totals.ticks += record_time(record);
        totals.assisted |= record_is_won(record) && record.ticks == 0;
    }
    return totals;
}
