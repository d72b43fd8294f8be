package lerpscope.diagnosis.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lerpscope.analysis.channels.Channel;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Recording;

/** The windows, one after another, that one detector won on one track. */
record Episode(TrackEvidence track, Detector detector, List<Rivals.Win> wins) {
    /** Windows this far apart are neighbours, since the one between may hold a turn or a jump that no model draws. */
    static final int NEIGHBOUR_WINDOWS = 2;

    /** A cause that wins this many windows in a row is no chance, whatever lies around them. */
    private static final int SURE_WINDOWS = 4;

    static List<Episode> of(TrackEvidence track, List<Rivals.Win> wins) {
        List<Episode> episodes = new ArrayList<>();
        Map<Detector, Episode> open = new HashMap<>();
        for (Rivals.Win win : wins) {
            Episode episode = open.get(win.detector());
            if (episode == null || win.window().index() - episode.lastIndex() > NEIGHBOUR_WINDOWS) {
                episode = new Episode(track, win.detector(), new ArrayList<>());
                open.put(win.detector(), episode);
                episodes.add(episode);
            }
            episode.wins.add(win);
        }
        return episodes;
    }

    int firstIndex() {
        return wins.get(0).window().index();
    }

    int lastIndex() {
        return wins.get(wins.size() - 1).window().index();
    }

    /** How many windows lie between it and another; 0 for one of its own. */
    int distanceTo(int index) {
        return Math.max(0, Math.max(firstIndex() - index, index - lastIndex()));
    }

    Extent extent() {
        return wins.stream()
                .map(win -> win.evidence().extent())
                .reduce(Extent::plus)
                .orElseThrow();
    }

    double support() {
        return wins.stream().mapToDouble(win -> win.evidence().support()).sum();
    }

    boolean isVisible() {
        return wins.stream().anyMatch(win -> win.evidence().visible());
    }

    /** Whether it is a wrong blend of an actor's rotation. Turns are short, and give a model few frames to go by. */
    boolean isOfBlendedTurn() {
        return track.subject().channel() == Channel.ROTATION
                && (detector.symptom() == Symptom.WRONG_BLEND || detector.symptom() == Symptom.STREAK)
                && !track.actor().equals(Recording.CAMERA);
    }

    /** Whether a measure shows a fault in one of its windows. */
    boolean failsAMeasure() {
        return wins.stream().anyMatch(win -> !win.window().failures().isEmpty());
    }

    /** Under heavy rounding a tie is not two causes that draw alike, but too little to go on. */
    boolean isUndecided() {
        for (Rivals.Win win : wins) {
            if (!win.evidence().blurred() || win.lookalikes().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** An unknown fault can resemble a known one for a window or two. Each end of a real one has one mixed window. */
    boolean isOutnumbered() {
        if (detector.symptom() != Symptom.WRONG_BLEND || wins.size() >= SURE_WINDOWS) {
            return false;
        }
        long unfitted = track.windows().stream()
                .filter(window -> window.unfitted() && distanceTo(window.index()) <= SURE_WINDOWS)
                .count();
        return unfitted - 2 >= wins.size();
    }

    /** Amid a rival's far stronger episode, a brief, blurred or broad one is that rival mistaken for another. */
    boolean isOvershadowed(List<Episode> onTrack) {
        boolean doubtful = wins.size() <= NEIGHBOUR_WINDOWS
                || detector.isLastResort()
                || wins.stream().allMatch(win -> win.evidence().blurred());
        return doubtful
                && onTrack.stream()
                        .anyMatch(other -> other.detector.symptom() == detector.symptom()
                                && Math.min(other.distanceTo(firstIndex()), other.distanceTo(lastIndex()))
                                        <= NEIGHBOUR_WINDOWS
                                && !other.detector.equals(detector)
                                && other.support() > 2 * support());
    }
}
