package lerpscope.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ParsedNumberTest {
    /** The count of digits comes from the count of bits, so it could slip at a power of either. */
    @Test
    void digitsAndValueAreRightOnBothSidesOfEachPowerOfTenAndTwo() {
        Stream<BigInteger> powers = Stream.concat(
                IntStream.rangeClosed(1, 20).mapToObj(BigInteger.TEN::pow),
                IntStream.rangeClosed(1, 66).mapToObj(BigInteger.TWO::pow));
        ParsedNumber parsed = new ParsedNumber();
        powers.flatMap(power -> Stream.of(power, power.subtract(BigInteger.ONE), power.negate()))
                .map(units -> new BigDecimal(units, 3))
                .forEach(number -> {
                    String text = number.toPlainString();

                    assertThat(parsed.parse(text.toCharArray(), 0, text.length()))
                            .isTrue();

                    assertThat(parsed.digits()).as(text).isEqualTo(number.precision());
                    assertThat(parsed.value()).as(text).isEqualTo(Double.parseDouble(text));
                });
    }
}
