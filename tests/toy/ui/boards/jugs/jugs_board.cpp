#include "core/puzzles/jugs/jugs_setup.h"
#include "ui/boardkit/board_registry.h"
#include "ui/boardkit/state_painter.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

class JugsPainter final : public StatePainter {
public:
    void paintThumbnail(QPainter &painter, const Setup & /*setup*/, const AnyState &state,
                        const QRectF &box) const override
    {
        const qreal litre = box.height() / 4;
        for (std::size_t jug = 0; jug < 2; ++jug) {
            const qreal left = box.left() + (box.width() * (jug == 0 ? 0.05 : 0.55));
            const auto upTo = [&](int litres) {
                return QRectF(left, box.bottom() - (litres * litre), box.width() * 0.4, litres * litre);
            };
            painter.fillRect(upTo(state.as<Jugs>()[jug]), theme().accent);
            painter.setPen(roundPen(theme().ink, litre / 20));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(upTo(JugsSetup::sizes[jug]));
        }
    }
};

const BoardPainter &jugsPainter()
{
    static const JugsPainter painter;
    return painter;
}

} // namespace

extern const BoardKind jugsBoard{jugsPainter,
                                 [](Workbench &bench) { return new BoardWidget(bench, jugsPainter()); }};

} // namespace lab
