#pragma once

#include <QString>
#include <boost/multiprecision/cpp_int.hpp>

namespace lab {

/// A count that grows as it must, and so never overflows.
using BigCount =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

QString digitsOf(const BigCount &count);

} // namespace lab
