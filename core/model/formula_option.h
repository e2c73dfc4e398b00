#pragma once

#include "core/model/option.h"

// The two options of a puzzle whose set-up `S` has a `formula` among the choices of its `heuristic`.
namespace lab {

/// Typing a formula chooses it, and clearing it goes back to the first heuristic. The option must come before
/// that of the heuristic, so that a stored choice has the last word. Its field shows once there is a formula.
template <class S>
Option formulaOption(const std::vector<Formula::Variable> &variables, const QString &sample)
{
    using Choice = decltype(S::heuristic);
    QStringList names;
    std::ranges::transform(variables, std::back_inserter(names), &Formula::Variable::name);
    return bindOption<S>(
        {.name = "formula",
         .label = Text::tr("Formula"),
         .help = fill(Text::tr("Your own estimate h, such as %1. It may use %2, and the functions %3."),
                      quoted(sample), names.join(", "), Formula::functionNames()),
         .sample = sample,
         .matters = [](const Setup &setup) { return static_cast<const S &>(setup).hasFormula(); },
         .variables = variables},
        [](const S &setup) { return setup.formula ? setup.formula->text() : QString(); },
        [variables](S &setup, const QString &text) {
            return Formula::parseOption(text, variables).map([&](const std::optional<Formula> &formula) {
                setup.formula = formula;
                if (formula || setup.heuristic == Choice::Formula)
                    setup.heuristic = formula ? Choice::Formula : Choice();
            });
        });
}

/// Adds the formula to the built-in choices, in the form and in the chart.
template <class S>
Option heuristicOption(Option option)
{
    const auto values = [builtIn = option.choices](const Setup &setup) {
        std::vector<Option::Choice> choices = builtIn;
        if (const std::optional<Formula> &formula = static_cast<const S &>(setup).formula)
            choices.push_back({"formula", formula->text()});
        return choices;
    };
    option.name = "heuristic";
    option.label = Text::tr("Heuristic");
    option.choices.push_back({"formula", Text::tr("Your formula")});
    option.variation = heuristicVariation();
    option.variation->values = values;
    return bindChoice<S>(std::move(option), &S::heuristic);
}

inline tl::unexpected<Error> noFormulaYet()
{
    return failure(Text::tr("There is no formula yet. Give --formula, or choose Learn, Your own heuristic."),
                   "heuristic");
}

} // namespace lab
