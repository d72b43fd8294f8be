package lerpscope.io.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import lerpscope.guard.Limits;

/** Splits text into batches of rows. */
final class RowSplitter extends CsvCallbackHandler<RowBatch> {
    private final Iterator<RowBatch> records;
    private final long linesBefore;
    private RowBatch batch = new RowBatch();
    private long line;
    private int fields;

    RowSplitter(char separator, boolean spacedQuotes, Reader text, long linesBefore) {
        this.linesBefore = linesBefore;
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(spacedQuotes)
                .maxBufferSize(Limits.LINE_LENGTH)
                .build(this, text)
                .iterator();
    }

    /** The cells of a single line; none where its quotes do not fit this separator. */
    static List<String> cells(String line, char separator) {
        RowBatch one = new RowBatch();
        try {
            new RowSplitter(separator, true, new StringReader(line), 0).fill(one, () -> true);
        } catch (CsvParseException notThisSeparator) {
            return List.of();
        }
        return one.rows == 0
                ? List.of()
                : new Row().moveTo(one, 0).withVectorsJoined().texts();
    }

    /** False where the text has ended. A batch that nears the end takes the rest, so that its last row is known. */
    boolean fill(RowBatch next, BooleanSupplier nearsEnd) {
        batch = next;
        batch.clear();
        while (!batch.isFull() || nearsEnd.getAsBoolean()) {
            if (!records.hasNext()) {
                return false;
            }
            records.next();
        }
        return true;
    }

    /** Where the row that is being split starts. */
    long line() {
        return line;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = linesBefore + startingLine;
        fields = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        batch.addCell(buffer, offset, length);
        fields++;
    }

    @Override
    protected RowBatch buildRecord() {
        batch.endRow(line);
        return batch;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return fields;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        // Comments are not asked for: a name may start with # too.
    }

    @Override
    protected void setEmpty() {
        // A row without cells is skipped later, as one with empty cells is.
    }
}
