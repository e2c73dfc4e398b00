#include "core/families/path/rules_of.h"
#include "core/puzzles/jugs/jugs_setup.h"

namespace lab {
namespace {

/// Moves 0 and 1 fill a jug, 2 and 3 empty it, and 4 and 5 pour it into the other.
class JugsRules {
public:
    using State = Jugs;

    explicit JugsRules(const JugsSetup &setup) : wanted_(setup.wanted) {}

    static Jugs start() { return {0, 0}; }
    bool isGoal(Jugs jugs) const { return jugs[0] == wanted_; }

    static void moves(Jugs jugs, MoveList &out)
    {
        for (std::uint32_t move = 0; move < 6; ++move) {
            if (apply(jugs, Move{move}) != jugs)
                out.push_back({Move{move}, 1});
        }
    }

    static Jugs apply(Jugs jugs, Move move)
    {
        const std::size_t jug = indexOf(move) % 2;
        const std::size_t other = 1 - jug;
        const int poured = std::min(jugs[jug], JugsSetup::sizes[other] - jugs[other]);
        jugs[jug] = std::array{JugsSetup::sizes[jug], 0, jugs[jug] - poured}[indexOf(move) / 2];
        jugs[other] += indexOf(move) / 2 == 2 ? poured : 0;
        return jugs;
    }

    static QString moveName(Jugs /*jugs*/, Move move)
    {
        return std::array{"fill A", "fill B", "empty A", "empty B", "A to B", "B to A"}[indexOf(move)];
    }

    static QString stateName(Jugs jugs) { return fill("%1/%2", jugs[0], jugs[1]); }

private:
    int wanted_;
};

} // namespace

std::shared_ptr<const AnyRules> JugsSetup::rules() const
{
    return rulesOf<JugsRules>(*this);
}

} // namespace lab
