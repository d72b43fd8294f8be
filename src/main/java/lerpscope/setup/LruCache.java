package lerpscope.setup;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Remembers the last few results of a costly function. Only one thread may use it. Its keys are whole scenarios and
 * histories, which are quick to compare with themselves and slow to hash, so it keeps them in a list.
 */
public final class LruCache<K, V> {
    private final List<K> keys = new ArrayList<>();
    private final List<V> results = new ArrayList<>();

    /** The oldest results make room until the test says that there is some, and before the new one takes any memory. */
    public V get(K key, Predicate<Collection<V>> leaveRoom, Supplier<V> compute) {
        int known = keys.indexOf(key);
        while (known < 0 && !leaveRoom.test(results)) {
            remove(0);
        }
        V result = known < 0 ? compute.get() : remove(known);
        keys.add(key);
        results.add(result);
        return result;
    }

    private V remove(int index) {
        keys.remove(index);
        return results.remove(index);
    }
}
