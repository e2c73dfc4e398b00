#include "core/base/big_count.h"

namespace lab {

QString digitsOf(const BigCount &count)
{
    return QString::fromStdString(count.str());
}

} // namespace lab
