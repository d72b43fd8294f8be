package lerpscope.diagnosis.naming;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.recording.ActorDescription;

/** Tells the faults that an actor only has from what carries it: a wheel from its car, or a player from a platform. */
final class Riders {
    private final Map<String, ActorDescription> descriptions;
    private final Map<String, List<Fault>> byActor;

    Riders(Map<String, ActorDescription> descriptions, List<Fault> faults) {
        this.descriptions = descriptions;
        byActor = faults.stream().collect(Collectors.groupingBy(Fault::mover));
    }

    boolean isCarriers(Fault fault) {
        ActorDescription rider = descriptions.getOrDefault(fault.mover(), ActorDescription.NONE);
        boolean isAttached = rider.traits().contains("attached");
        // What stands on a platform is blended by itself, so only its ticks can be the platform's doing.
        boolean cannotBeItsOwn = isAttached
                ? Collections.disjoint(rider.traits(), Set.of("on-frames", "node-off"))
                : fault.layer() == Layer.SIMULATION;
        return carriersOf(fault.mover()).stream()
                .flatMap(carrier -> byActor.getOrDefault(carrier, List.of()).stream())
                .filter(own -> own.framesFrom(fault) == 0)
                .anyMatch(
                        own -> cannotBeItsOwn || (isAttached && !Collections.disjoint(causesOf(own), causesOf(fault))));
    }

    private static List<Cause> causesOf(Fault fault) {
        return fault.candidates().stream().map(Evidence::cause).toList();
    }

    /** None where actors are said to carry each other, or no fault would be left. */
    private Set<String> carriersOf(String actor) {
        Set<String> carriers = new HashSet<>();
        String carrier = descriptions.getOrDefault(actor, ActorDescription.NONE).ridesOn();
        while (!carrier.isEmpty()) {
            if (!carriers.add(carrier)) {
                return Set.of();
            }
            carrier = descriptions.getOrDefault(carrier, ActorDescription.NONE).ridesOn();
        }
        return carriers;
    }
}
