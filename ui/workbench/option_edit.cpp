#include "ui/workbench/option_edit.h"

namespace lab {

OptionEdit::OptionEdit(SetupPtr base, Assignments changes)
    : base_(std::move(base)), changes_(std::move(changes))
{
    for (const Option &option : allOptions(base_->puzzle())) {
        if (std::ranges::count(changes_, option.name, &Assignment::option) == 0)
            continue;
        reach_ = option.reshapes ? Reach::WholeBoard : reach_;
        slow_ = slow_ || !option.isStored();
    }
}

Result<SetupPtr> OptionEdit::apply(const StopFlag &stop) const
{
    return drafted(*base_, changes_).and_then([&](std::unique_ptr<Setup> draft) {
        if (reach_ == Reach::WholeBoard)
            draft->dropMisfits();
        return freezeForDrawing(std::move(draft), stop);
    });
}

} // namespace lab
