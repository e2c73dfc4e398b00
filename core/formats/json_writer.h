#pragma once

#include <QStringList>

namespace lab {

QString jsonString(const QString &text);
QString jsonStrings(const QStringList &texts);

/// A count as a number, or as a string of digits above 2^53, where readers would round it.
QString jsonCount(const QString &digits);

/// A JSON object on one line. Unlike QJsonObject it keeps its fields in the order given, and holds
/// millions of moves without a second copy.
class JsonObject {
public:
    /// `json` is already JSON.
    JsonObject &add(const QString &field, const QString &json);
    JsonObject &addText(const QString &field, const QString &text) { return add(field, jsonString(text)); }
    JsonObject &addCount(const QString &field, quint64 count)
    {
        return add(field, jsonCount(QString::number(count)));
    }

    QString text() const { return u'{' + fields_ + u'}'; }

private:
    QString fields_;
};

} // namespace lab
