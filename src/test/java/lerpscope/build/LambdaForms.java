package lerpscope.build;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Runs a lambda or a method reference of each form that the language has, and lists what they give. */
public final class LambdaForms implements Supplier<List<Object>> {
    private interface Greeting {
        private String word() {
            return "hello";
        }

        default List<String> repeated() {
            return Stream.of(1, 2).map(times -> word().repeat(times)).toList();
        }
    }

    private record Inner(long count) implements Greeting {
        private long twice() {
            return 2 * count;
        }
    }

    private final double half = Double.parseDouble("0.5");

    @Override
    public List<Object> get() {
        long wide = Long.parseLong("7000000000");
        String text = String.valueOf(wide);
        List<Object> results = new ArrayList<>();
        IntToDoubleFunction capturing = index -> wide + half * index + text.length();
        Function<Long, Inner> unboxingConstructor = Inner::new;
        Function<Inner, Object> boxingPrivateMethod = Inner::twice;
        DoubleSupplier wideningResult = text::length;
        ToLongFunction<Integer> wideningBox = Long::reverse;
        ToIntFunction<Character> wideningCharacter = Integer::signum;
        ToIntFunction<List<Integer>> unboxingResult = LambdaForms::first;
        BiFunction<List<String>, Integer, String> interfaceMethod = List::get;
        IntFunction<int[]> arrayConstructor = int[]::new;
        Consumer<Object> droppingResult = results::add;
        LongUnaryOperator serializable = (LongUnaryOperator & Serializable) value -> value + 1;
        droppingResult.accept(capturing.applyAsDouble(3));
        results.add(unboxingConstructor.andThen(boxingPrivateMethod).apply(wide));
        results.add(wideningResult.getAsDouble());
        results.add(wideningBox.applyAsLong(-2));
        results.add(wideningCharacter.applyAsInt('a'));
        results.add(unboxingResult.applyAsInt(List.of(4)));
        results.add(interfaceMethod.apply(List.of("a", "b"), 1));
        results.add(arrayConstructor.apply(5).length);
        results.add(new Inner(1).repeated());
        results.add(serializable.applyAsLong(1));
        results.add(capturingNothing().equals(capturingNothing()));
        return results;
    }

    public static Supplier<String> capturingNothing() {
        return () -> "";
    }

    private static <T> T first(List<T> items) {
        return items.get(0);
    }
}
