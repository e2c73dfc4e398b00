#pragma once

#include "core/base/text.h"
#include "core/model/option.h"

namespace lab {

/// What stands beside the board on a projector, a lesson's page or a slide.
enum class Aside : std::uint8_t { Frontier, Table, Tree, Code, Nothing };

/// In the order of Aside.
inline std::vector<Option::Choice> asideChoices()
{
    return {{"frontier", Text::tr("The frontier")},
            {"table", Text::tr("The table of visits")},
            {"tree", Text::tr("The search tree")},
            {"code", Text::tr("The code")},
            {"nothing", Text::tr("Nothing")}};
}

inline Result<Aside> parseAside(const QString &text)
{
    return parseChoice(asideChoices(), text).map([](std::size_t index) { return static_cast<Aside>(index); });
}

inline QString asideName(Aside aside)
{
    return asideChoices()[static_cast<std::size_t>(aside)].value;
}

} // namespace lab
