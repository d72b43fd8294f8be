package lerpscope.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,5|1.5", "-1,25|-1.25", "0,005|0.005", "2,5f|2.5f", "1,500|1,500", "10,000|10,000", "off|off"})
    void aCommaIsADecimalOneWhereItCannotBeOfThousands(String typed, String read) {
        assertThat(Decimals.withDecimalDot(typed)).isEqualTo(read);
    }
}
