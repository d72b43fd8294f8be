package lerpscope.diagnosis.naming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.recording.ActorDescription;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RidersTest {
    private static Fault fault(String actor, Cause cause, Layer layer, int firstFrame) {
        Appearance appearance = new Appearance(Appearance.Kind.STUTTERS, 3, false, 10, Rhythm.TICKS);
        return Fault.ofEvent(actor, cause, layer, new Frames(firstFrame, firstFrame + 50), appearance, "");
    }

    @ParameterizedTest
    @CsvSource({
        "attached on-ticks, UNEXPLAINED, BLEND, 0, true",
        "attached on-ticks, UNEXPLAINED, BLEND, 100, false",
        "attached on-frames, MOVED_BETWEEN_TICKS, BLEND, 0, false",
        "attached on-frames, NO_INTERPOLATION, BLEND, 0, true",
        "on-ticks, SIMULATION_JITTER, SIMULATION, 0, true",
        "on-ticks, NO_INTERPOLATION, BLEND, 0, false"
    })
    void aFaultIsTheCarriersOnlyWhereItCannotBeTheRidersOwn(
            String traits, Cause cause, Layer layer, int firstFrame, boolean isCarriers) {
        Fault ofRider = fault("Rider", cause, layer, firstFrame);
        Riders riders = new Riders(
                Map.of("Rider", new ActorDescription("", "", "Car", Set.of(traits.split(" ", -1)))),
                List.of(fault("Car", Cause.NO_INTERPOLATION, Layer.BLEND, 0), ofRider));
        assertThat(riders.isCarriers(ofRider)).isEqualTo(isCarriers);
    }

    @Test
    void actorsThatCarryEachOtherKeepTheirFaults() {
        List<Fault> faults = List.of(
                fault("A", Cause.NO_INTERPOLATION, Layer.BLEND, 0), fault("B", Cause.NO_INTERPOLATION, Layer.BLEND, 0));
        Riders riders = new Riders(
                Map.of(
                        "A",
                        new ActorDescription("", "", "B", Set.of("attached")),
                        "B",
                        new ActorDescription("", "", "A", Set.of("attached"))),
                faults);
        assertThat(faults).noneMatch(riders::isCarriers);
    }
}
