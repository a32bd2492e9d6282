#include "simcore/physics/Debris.h"

#include "simcore/physics/BulletGlobals.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace feelbench {
namespace {

/// The default pools take milliseconds to set up, which would show as a hitch at the crash.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = 128;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = 128;
    return pools;
}

} // namespace

struct Debris::World {
    btTriangleMesh groundMesh;
    std::unique_ptr<btBvhTriangleMeshShape> groundShape;
    std::deque<btBoxShape> shapes;
    std::deque<btDefaultMotionState> motions;
    std::deque<btRigidBody> bodies;

    // Declared last: a world must go before its bodies.
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld dynamics{&dispatcher, &broadphase, &solver, &configuration};

    btRigidBody& add(btCollisionShape& shape, btMotionState* motion, float mass) {
        Vec3 inertia(0, 0, 0);
        if (mass > 0)
            shape.calculateLocalInertia(mass, inertia);
        btRigidBody& body = bodies.emplace_back(mass, motion, &shape, inertia);
        body.setFriction(0.8f);
        body.setRestitution(0.6f);
        // Pieces start inside one another, so they collide only with the ground.
        const int group = mass > 0 ? btBroadphaseProxy::DebrisFilter : btBroadphaseProxy::StaticFilter;
        dynamics.addRigidBody(&body, group, ~group);
        return body;
    }
};

Debris::Debris(std::span<const Piece> pieces, std::span<const Vec3> ground, float gravity) {
    const auto lock = lockBulletGlobals();
    world_ = std::make_unique<World>();
    world_->dynamics.setGravity({0, -gravity, 0});

    for (std::size_t i = 0; i + 2 < ground.size(); i += 3)
        world_->groundMesh.addTriangle(ground[i], ground[i + 1], ground[i + 2]);
    world_->groundShape = std::make_unique<btBvhTriangleMeshShape>(&world_->groundMesh, true);
    world_->add(*world_->groundShape, nullptr, 0);

    for (const Piece& piece : pieces) {
        btRigidBody& body = world_->add(world_->shapes.emplace_back(piece.size / 2),
                                        &world_->motions.emplace_back(piece.pose), 1);
        body.setLinearVelocity(piece.velocity);
        body.setAngularVelocity(piece.spin);
        body.setDamping(0.3f, 0.3f);
    }
}

Debris::~Debris() = default;

void Debris::advance(float seconds) {
    constexpr int kMaxSteps = 6;
    const auto lock = lockBulletGlobals();
    world_->dynamics.stepSimulation(seconds, kMaxSteps, 1.0f / 90);
}

Transform Debris::poseOf(std::size_t piece) const {
    return world_->motions[piece].m_graphicsWorldTrans;
}

} // namespace feelbench
