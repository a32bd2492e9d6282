#include "simcore/games/arena/Collisions.h"

namespace feelbench::arena {
namespace {

/// The share of a step after which a point that starts at `from` and moves by `move` is within `reach` of
/// the origin.
std::optional<float> timeOfContact(const Vec3& from, const Vec3& move, float reach) {
    const float outside = from.length2() - reach * reach;
    if (outside <= 0)
        return 0.0f;
    const float approach = -from.dot(move);
    const float discriminant = approach * approach - move.length2() * outside;
    if (approach <= 0 || discriminant < 0)
        return std::nullopt;
    const float time = outside / (approach + std::sqrt(discriminant));
    return time <= 1 ? std::optional(time) : std::nullopt;
}

float speedAlong(const Vec3& normal, const Motion& motion, const Vec3& arm) {
    return normal.dot(motion.velocity()) + motion.spin * arm.cross(normal).y();
}

/// How much faster a point at `arm` moves along `normal`, for each m/s that a push there gives the centre.
float giveAlong(const Venue& venue, const Vec3& normal, const Vec3& arm) {
    const float lever = arm.cross(normal).y();
    return 1 + lever * lever / venue.drive.yawInertia();
}

struct Meeting {
    float time;
    End first;
    End second;
    Vec3 apart; ///< From the first collider to the second, as they meet.
};

std::optional<Meeting> firstMeeting(const Venue& venue, const Motion& first, const Motion& second) {
    const Vec3 move = (second.velocity() - first.velocity()) * venue.tuning.rules.fixedStep;
    const Vec3 from = second.position - first.position - move;
    if (!timeOfContact(from, move, 2 * (venue.colliderOffset + venue.colliderRadius)))
        return std::nullopt;

    std::optional<Meeting> earliest;
    for (const End firstEnd : {End::Front, End::Rear}) {
        for (const End secondEnd : {End::Front, End::Rear}) {
            const Vec3 start =
                from + colliderArm(venue, second, secondEnd) - colliderArm(venue, first, firstEnd);
            const auto time = timeOfContact(start, move, 2 * venue.colliderRadius);
            if (!time)
                continue;
            const Meeting meeting{*time, firstEnd, secondEnd, start + move * *time};
            if (!earliest || std::pair(*time, meeting.apart.length2()) <
                                 std::pair(earliest->time, earliest->apart.length2()))
                earliest = meeting;
        }
    }
    return earliest;
}

} // namespace

Vec3 colliderArm(const Venue& venue, const Motion& motion, End end) {
    return motion.forward() * (end == End::Front ? venue.colliderOffset : -venue.colliderOffset);
}

std::optional<Impact> collide(const Venue& venue, Car& first, Car& second) {
    const CarShape& shape = venue.tuning.shape;
    if (std::abs(first.height() - second.height()) > shape.wheelRadius + shape.height + shape.cabinHeight)
        return std::nullopt;
    const auto meeting = firstMeeting(venue, first.motion, second.motion);
    if (!meeting)
        return std::nullopt;

    const Vec3 normal = Vec3(meeting->apart).safeNormalize();
    const Vec3 firstArm = colliderArm(venue, first.motion, meeting->first) + normal * venue.colliderRadius;
    const Vec3 secondArm = colliderArm(venue, second.motion, meeting->second) - normal * venue.colliderRadius;
    const float overlap = normal.dot(first.motion.position + firstArm - second.motion.position - secondArm);
    first.motion.position -= normal * (std::max(overlap, 0.0f) / 2);
    second.motion.position += normal * (std::max(overlap, 0.0f) / 2);

    const float firstSpeed = speedAlong(normal, first.motion, firstArm);
    const float secondSpeed = speedAlong(-normal, second.motion, secondArm);
    const float closing = firstSpeed + secondSpeed;
    if (closing <= 0)
        return std::nullopt;

    const Tuning::Hits& hits = venue.tuning.hits;
    const bool firstStrikes = firstSpeed >= secondSpeed;
    const float change = (1 + hits.bounce) * closing /
                         (giveAlong(venue, normal, firstArm) + giveAlong(venue, normal, secondArm));
    first.shove(venue, normal * -change, firstArm, firstStrikes ? 0 : hits.lift);
    second.shove(venue, normal * change, secondArm, firstStrikes ? hits.lift : 0);
    return Impact{firstStrikes, firstStrikes ? meeting->first : meeting->second,
                  firstStrikes ? meeting->second : meeting->first, closing,
                  first.pose().getOrigin() + firstArm};
}

float keepInsideFence(const Venue& venue, Car& car) {
    Motion& motion = car.motion;
    const float radius = venue.tuning.world.radius;
    if (motion.position.length() + venue.geometry.reach < radius)
        return 0;

    float hardest = 0;
    const Basis toWorld = aboutY(motion.heading);
    for (const Vec3& corner : venue.geometry.body.points().first(4)) {
        const Vec3 arm = toWorld * Vec3(corner.x(), 0, corner.z());
        const float distance = (motion.position + arm).length();
        if (distance <= radius)
            continue;
        const Vec3 outward = (motion.position + arm) / distance;
        motion.position -= outward * (distance - radius);
        const float speed = std::max(speedAlong(outward, motion, arm), 0.0f);
        const float change = (1 + venue.tuning.hits.fenceBounce) * speed / giveAlong(venue, outward, arm);
        car.shove(venue, outward * -change, arm, 0);
        hardest = std::max(hardest, speed);
    }
    return hardest;
}

} // namespace feelbench::arena
