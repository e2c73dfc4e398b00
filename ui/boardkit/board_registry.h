#pragma once

#include "ui/boardkit/board_widget.h"
#include "ui/paint/painter_registry.h"

namespace lab {

/// Each puzzle defines one, as `extern const BoardKind <name>Board{...}`.
struct BoardKind {
    const BoardPainter &(*painter)();
    BoardWidget *(*makeWidget)(Workbench &);
    /// Whether this is the tab in front at the very first start.
    bool opensFirst = false;
};

template <class Widget>
BoardWidget *makeBoardWidget(Workbench &bench)
{
    return new Widget(bench);
}

const BoardKind &boardOf(const Puzzle &puzzle);

} // namespace lab
