package lerpscope.io.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import lerpscope.io.table.FormulaEscaping;
import lerpscope.recording.Precision;
import lerpscope.settings.Decimals;
import org.apache.commons.csv.CSVFormat;

/**
 * Builds rows of an export, as UTF-8. Commons CSV quotes the cells that hold text. Numbers never need that, and are
 * most of a file, so their digits are added directly.
 */
final class RowText {
    /** A sign, the digits of a long, a point and a comma. */
    private static final int LONGEST_NUMBER = 22;

    private final Map<String, byte[]> quoted = new HashMap<>();
    private final byte[] digits = new byte[LONGEST_NUMBER];
    private byte[] bytes = new byte[1 << 16];
    private int length;

    /** A spreadsheet will not take it for a formula. */
    void text(String cell) {
        byte[] written = quoted.computeIfAbsent(cell, RowText::quote);
        add(written, 0, written.length);
    }

    private static byte[] quote(String cell) {
        return ((cell.isEmpty() ? "" : CSVFormat.RFC4180.format(FormulaEscaping.guard(cell))) + ",")
                .getBytes(StandardCharsets.UTF_8);
    }

    void whole(long number) {
        scaled(number, 0, 0);
    }

    /** NaN gives an empty cell. */
    void number(double value, int decimals) {
        double scaled = value * Precision.powerOfTen(decimals);
        if (Math.abs(scaled) < 1e15) {
            scaled(Math.round(scaled), decimals, decimals);
        } else {
            byte[] cell = ((Double.isNaN(value) ? "" : Decimals.fixed(value, decimals)) + ",")
                    .getBytes(StandardCharsets.UTF_8);
            add(cell, 0, cell.length);
        }
    }

    /**
     * Writes a number whose last digits are its decimals. Trailing zeros stay, up to the decimals asked for: they tell a
     * reader how finely the file is rounded.
     */
    void scaled(long units, int scale, int decimals) {
        long left = Math.abs(units);
        int fraction = scale;
        for (; fraction > Math.max(1, decimals) && left % 10 == 0; fraction--) {
            left /= 10;
        }
        int start = digits.length;
        digits[--start] = ',';
        for (int place = 0; left > 0 || place <= fraction; place++) {
            if (place == fraction && place > 0) {
                digits[--start] = '.';
            }
            digits[--start] = (byte) ('0' + left % 10);
            left /= 10;
        }
        if (units < 0) {
            digits[--start] = '-';
        }
        add(digits, start, digits.length - start);
    }

    private void add(byte[] cell, int from, int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
        System.arraycopy(cell, from, bytes, length, count);
        length += count;
    }

    void endRow() {
        bytes[length - 1] = '\n';
    }

    void writeTo(OutputStream stream) throws IOException {
        stream.write(bytes, 0, length);
    }
}
