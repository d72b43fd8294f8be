package lerpscope.document.setup;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the last few results of a costly function. Only one thread may use it. */
final class LruCache<K, V> {
    private final int capacity;
    private final Map<K, V> results = new LinkedHashMap<>(4, 1, true);

    LruCache(int capacity) {
        this.capacity = capacity;
    }

    V get(K key, Supplier<V> compute) {
        V known = results.get(key);
        if (known != null) {
            return known;
        }
        if (results.size() == capacity) {
            results.remove(results.keySet().iterator().next());
        }
        V value = compute.get();
        results.put(key, value);
        return value;
    }
}
