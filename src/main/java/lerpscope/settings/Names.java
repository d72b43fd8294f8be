package lerpscope.settings;

import java.util.Collection;
import java.util.stream.Collectors;

/** Lists of names as text, short enough for one sentence. */
public final class Names {
    private Names() {}

    /** The first few, and how many more there are. */
    public static String some(Collection<String> names, int shown) {
        int more = names.size() - shown;
        return names.stream().limit(shown).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + Decimals.count(more) + " more" : "");
    }
}
