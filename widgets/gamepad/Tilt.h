#pragma once

#include <QVector3D>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <optional>

namespace feelbench {

/// How far a pad leans like a steering wheel. Axes are SDL's: +x right, +y up, +z toward the player.
///
/// The gyro follows quick turns, and gravity pulls the estimate back, so a gyro's bias never adds up.
class Tilt {
public:
    /// In metres a second squared. At rest it points up.
    void accelerate(QVector3D acceleration) {
        constexpr float kGravity = 9.81f;
        const bool isShaken = std::abs(acceleration.length() / kGravity - 1) > 0.3f;
        measuredUp_ = isShaken ? std::nullopt : std::optional(acceleration.normalized());
        if (!up_)
            up_ = measuredUp_;
    }

    /// In radians a second, anticlockwise about each axis.
    void turn(QVector3D rate, float seconds) {
        constexpr float kSettlingSeconds = 0.5f;
        if (!up_)
            return;
        QVector3D up = *up_ - QVector3D::crossProduct(rate, *up_) * seconds;
        if (measuredUp_)
            up += (*measuredUp_ - up) * (seconds / (seconds + kSettlingSeconds));
        up_ = up.normalized();
    }

    /// Positive to the right, however far forward or back the pad is held.
    float degrees() const {
        return up_ ? qRadiansToDegrees(-std::asin(std::clamp(up_->x(), -1.0f, 1.0f))) : 0;
    }

private:
    std::optional<QVector3D> up_;
    std::optional<QVector3D> measuredUp_;
};

} // namespace feelbench
