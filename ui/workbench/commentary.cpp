#include "ui/workbench/commentary.h"

namespace lab {

Commentary::Commentary(const Player &player, const LineReplay &replay, const BenchMode &mode,
                       const Trial &trial)
    : player_(player), replay_(replay), mode_(mode), trial_(trial)
{
}

QString Commentary::sentence() const
{
    if (const std::optional<Veil> &veil = mode_.veil(); veil && !veil->prompt.isEmpty())
        return veil->prompt;
    if (!notice_.isEmpty())
        return notice_;
    if (replay_.hasMoves())
        return replay_.sentence();
    if (mode_.activity() == Activity::Try)
        return trial_.sentence();
    const std::optional<Moment> moment = player_.moment();
    return moment ? moment->sentence() : tr("Searching…");
}

void Commentary::say(const QString &notice)
{
    notice_ = notice;
    emit said();
}

} // namespace lab
