package lerpscope.document.setup;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Remembers the last few results of a costly function. Only one thread may use it. */
final class LruCache<K, V> {

    private final Map<K, V> results = new LinkedHashMap<>(4, 1, true);

    /** The oldest results make room until the test says that there is some, and before the new one takes any memory. */
    V get(K key, Predicate<Collection<V>> leaveRoom, Supplier<V> compute) {
        V known = results.get(key);
        if (known != null) {
            return known;
        }
        while (!leaveRoom.test(results.values())) {
            results.remove(results.keySet().iterator().next());
        }
        V value = compute.get();
        results.put(key, value);
        return value;
    }
}
