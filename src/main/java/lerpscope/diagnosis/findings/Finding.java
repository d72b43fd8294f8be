package lerpscope.diagnosis.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.recording.Engine;
import org.jspecify.annotations.Nullable;

/**
 * One cause, with all the actors that show it.
 *
 * @param spans when it shows on any of them, in order of time
 * @param actorSpans when it shows on each of them, likewise
 * @param worst the example that it is told by
 * @param examples one for each actor, or for the worst of them in a crowd
 */
public record Finding(
        Cause cause,
        List<String> actors,
        List<Span> spans,
        Map<String, List<Span>> actorSpans,
        Example worst,
        Map<String, Example> examples,
        Movers movers) {
    /**
     * What was seen on one actor.
     *
     * @param layer absent where the file cannot tell
     * @param why one or two short sentences
     * @param fitError how far drawing the actor's ticks with the bug is from the recording, as a fraction of a step;
     *     NaN where the cause is seen directly
     */
    public record Example(
            String actor,
            Moment moment,
            Appearance appearance,
            @Nullable Layer layer,
            String why,
            double fitError) {}

    /** Both ends are included. */
    public record Span(Moment first, Moment last) {}

    /** Spans less than this many seconds apart are one, since an actor's brief rest does not end its fault. */
    public static final double JOIN_SECONDS = 1;

    /** From the spans of each actor, which may overlap and come in any order. */
    public static Finding of(
            Cause cause,
            Map<String, List<Span>> actorSpans,
            Example worst,
            Map<String, Example> examples,
            Movers movers) {
        Map<String, List<Span>> joined = new LinkedHashMap<>();
        actorSpans.forEach((actor, spans) -> joined.put(actor, joined(spans.stream())));
        return new Finding(
                cause,
                List.copyOf(joined.keySet()),
                joined(joined.values().stream().flatMap(List::stream)),
                Collections.unmodifiableMap(joined),
                worst,
                Collections.unmodifiableMap(examples),
                movers);
    }

    private static List<Span> joined(Stream<Span> parts) {
        List<Span> spans = new ArrayList<>();
        Comparator<Moment> inOrder = Comparator.comparingLong(Moment::nanos).thenComparingLong(Moment::frameNumber);
        for (Span part :
                parts.sorted(Comparator.comparing(Span::first, inOrder)).toList()) {
            int last = spans.size() - 1;
            if (last < 0 || part.first.seconds() - spans.get(last).last.seconds() >= JOIN_SECONDS) {
                spans.add(part);
            } else if (inOrder.compare(part.last, spans.get(last).last) > 0) {
                spans.set(last, new Span(spans.get(last).first, part.last));
            }
        }
        return List.copyOf(spans);
    }

    public Finding toldBy(Example example) {
        return new Finding(cause, actors, spans, actorSpans, example, examples, movers);
    }

    /** Told of this actor in place of the worst, where it shows the cause too. */
    public Finding about(String actor) {
        return toldBy(examples.getOrDefault(actor, worst));
    }

    public String worstActor() {
        return worst.actor;
    }

    public Moment worstMoment() {
        return worst.moment;
    }

    public @Nullable Layer layer() {
        return worst.layer;
    }

    public String seen() {
        return worst.appearance.sentence(worst.actor);
    }

    /** What the player sees, and why. */
    public String evidence() {
        return seen() + " " + worst.why;
    }

    /** One for each change that the game needs. */
    public List<Fix> fixes(Engine engine) {
        return movers.fixes(cause, layer(), engine);
    }

    public Moment first() {
        return spans.get(0).first;
    }

    public Moment last() {
        return spans.get(spans.size() - 1).last;
    }

    /** A fault without a name goes by its layer. */
    public String title() {
        Layer layer = layer();
        return cause == Cause.UNEXPLAINED && layer != null ? "Jitter in " + layer.title() : cause.title();
    }
}
