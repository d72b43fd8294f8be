package lerpscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class RotationTest {
    @Test
    void turnsTheShortWayAcrossTheWrap() {
        Rotation from = Rotation.ofDegrees(170);
        Rotation to = Rotation.ofDegrees(-170);

        assertThat(from.turnTo(to).z()).isCloseTo(20, within(1e-9));
        assertThat(from.slerp(to, 0.75).degrees()).isCloseTo(-175, within(1e-9));
    }

    @Test
    void aQuaternionAndItsNegativeAreOneRotation() {
        assertThat(Rotation.normalized(1, 2, 3, 4)
                        .turnTo(Rotation.normalized(-1, -2, -3, -4))
                        .length())
                .isCloseTo(0, within(1e-9));
    }

    @Test
    void aQuarterTurnAboutYTakesZToX() {
        Vec turned = Rotation.ofTurn(new Vec(0, 90, 0)).rotate(new Vec(0, 0, 1));

        assertThat(turned.distanceTo(new Vec(1, 0, 0))).isCloseTo(0, within(1e-9));
    }

    @Test
    void aColumnKeepsItsAnglesAsTheyWereGiven() {
        Rotations angles = Rotations.ofAngles(0);
        angles.addDegrees(0);
        angles.addDegrees(715);
        angles.addDegrees(5);

        assertThat(angles.slice(1, 3).degrees(0)).isEqualTo(715);
        assertThat(angles.turnTo(2)).isEqualTo(new Vec(0, 0, 10));
    }
}
