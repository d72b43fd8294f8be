package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lerpscope.measure.Measure;

/** Weighs what all tracks show, since one that is short or slow may fit a cause that only another proves. */
final class Findings {
    /** A rhythm is proved by this many samples, on one track or several. */
    private static final int FEWEST_PROBES = 20;

    private final Map<Cause, Integer> probes = new EnumMap<>(Cause.class);
    private final Set<Cause> proved = EnumSet.noneOf(Cause.class);
    private final Map<Cause, List<Sighting>> sightings = new EnumMap<>(Cause.class);
    private final boolean logIsLate;

    private Findings(List<Examination> tracks) {
        logIsLate = tracks.stream().anyMatch(track -> track.rhythm().foresees());
        for (Examination track : tracks) {
            if (shows(track)) {
                // A track that fits one cause alone settles it for those that fit several.
                List<Sighting> fits = track.rhythm().fits();
                fits.forEach(fit -> probes.merge(fit.cause(), track.rhythm().probes(), Integer::sum));
            }
            track.incidents().stream().filter(Sighting::sure).forEach(sighting -> proved.add(sighting.cause()));
        }
        for (Examination track : tracks) {
            rhythmOf(track).filter(fit -> shows(track)).ifPresent(fit -> proved.add(fit.cause()));
        }
    }

    /** Those on the most actors first, and the unexplained last. */
    static List<Finding> of(List<Examination> tracks, Optional<Sighting> camera) {
        Findings findings = new Findings(tracks);
        tracks.forEach(findings::add);
        camera.ifPresent(findings::add);
        return findings.sightings.values().stream()
                .map(Findings::merged)
                .sorted(Comparator.comparing((Finding finding) -> finding.cause() == Cause.UNEXPLAINED)
                        .thenComparing(finding -> -finding.actors().size()))
                .toList();
    }

    private boolean shows(Examination track) {
        Rhythm rhythm = track.rhythm();
        return rhythm.visible()
                && !(logIsLate
                        && rhythm.fits().get(0).cause() == Cause.EXTRAPOLATION
                        && track.failures().isEmpty());
    }

    private Optional<Sighting> rhythmOf(Examination track) {
        return track.rhythm().fits().stream()
                .max(Comparator.comparingInt(fit -> probes.getOrDefault(fit.cause(), 0)))
                .filter(fit -> probes.getOrDefault(fit.cause(), 0) >= FEWEST_PROBES);
    }

    private void add(Examination track) {
        List<Sighting> seen = new ArrayList<>();
        rhythmOf(track).filter(fit -> proved.contains(fit.cause())).ifPresent(seen::add);
        boolean chases = seen.stream().anyMatch(fit -> fit.cause() == Cause.CHASE_SMOOTHING);
        track.incidents().stream()
                .filter(incident -> proved.contains(incident.cause()))
                // A chase slides through every jump, and is mended as a whole.
                .filter(incident -> !(chases && incident.cause() == Cause.TELEPORT_SLIDE))
                .forEach(seen::add);
        track.failures().forEach((measure, failure) -> {
            if (seen.stream().noneMatch(sighting -> sighting.explains(measure))) {
                seen.add(adopted(track, measure, failure));
            }
        });
        seen.forEach(this::add);
    }

    /** A track that shows too little to prove a cause shares the one that the others prove. */
    private Sighting adopted(Examination track, Measure measure, Sighting failure) {
        return probes.keySet().stream()
                .filter(proved::contains)
                // A clock drifts for everyone, and for its first ticks by no one amount that a trial could fit.
                .filter(cause -> track.rhythm().possible().contains(cause)
                        || (cause == Cause.CLOCK_DRIFT && track.failures().size() == 1))
                .map(failure::as)
                .filter(sighting -> sighting.explains(measure))
                .max(Comparator.comparingInt(sighting -> probes.getOrDefault(sighting.cause(), 0)))
                .orElse(failure);
    }

    private void add(Sighting sighting) {
        sightings.computeIfAbsent(sighting.cause(), cause -> new ArrayList<>()).add(sighting);
    }

    private static Finding merged(List<Sighting> all) {
        Sighting worst =
                Collections.max(all, Comparator.comparing(Sighting::sure).thenComparingDouble(Sighting::severity));
        return new Finding(
                worst.cause(),
                all.stream().map(Sighting::actor).distinct().toList(),
                all.stream().mapToInt(Sighting::firstFrame).min().orElseThrow(),
                worst.worstFrame(),
                worst.actor(),
                worst.evidence());
    }
}
