package lerpscope.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import lerpscope.measure.Figures;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** The pieces that the commands' JSON shares. */
final class Json {
    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static @Nullable Double rounded(@Nullable Double value, int decimals) {
        return value == null || !Double.isFinite(value) ? null : Double.valueOf(Decimals.fixed(value, decimals));
    }

    static ObjectNode putFigures(ObjectNode node, Figures figures) {
        return node.put("stride_cv", rounded(figures.strideCv(), 3))
                .put("standing_jitter", figures.standingJitter())
                .put("off_path", figures.offPath())
                .put("slides", figures.slides())
                .put("lag_ms", rounded(figures.lagMillis(), 1));
    }
}
