#pragma once

#include "ui/paint/spots.h"

#include <QWidget>

#include <optional>

class QKeyEvent;

namespace lab {

/// Does with the keyboard what the mouse does in a painted widget. Tab or Enter shows it, the arrows move
/// it, Enter clicks and Esc hides it. While it is hidden, the arrows step the search.
class KeyCursor final : public QWidget {
    Q_OBJECT

public:
    KeyCursor(QWidget &host, std::function<Spots()> spots);

    static bool isShownOn(const QWidget &widget);

    /// Takes the focus for its host, and shows itself.
    void begin();
    /// Forgets its spot, for when the numbers no longer mean the same.
    void restart();
    /// Empty while it is hidden, or there is nothing to point at.
    std::optional<QRectF> box() const;
    QString description() const;

signals:
    /// The host may scroll or zoom to show it.
    void needed();
    /// It has come, moved or gone.
    void moved();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::size_t spotIn(const Spots &spots) const;
    bool takes(const QKeyEvent &key) const;
    void use(const QKeyEvent &key);
    void goTo(std::size_t spot);
    void click(Qt::KeyboardModifiers held);
    void end();

    std::function<Spots()> spots_;
    std::optional<std::size_t> spot_;
};

} // namespace lab
