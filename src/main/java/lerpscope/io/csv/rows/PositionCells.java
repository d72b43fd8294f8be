package lerpscope.io.csv.rows;

import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.PositionColumns;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Row;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/** Reads one position from each row. */
public final class PositionCells {
    private static final char[] ZERO = {'0'};

    /** Further out, squared distances lose all meaning. */
    static final double FARTHEST = 1e15;

    public final PrecisionEstimator rounding = new PrecisionEstimator();
    double x;
    double y;
    double z;

    private final NumberReader numbers;
    private final int vectorCell;
    private final int[] axisCells;
    private final ParsedNumber[] axes = {new ParsedNumber(), new ParsedNumber(), new ParsedNumber()};
    private final boolean[] given = new boolean[axes.length];

    PositionCells(PositionColumns positionColumns, ColumnMapping mapping, NumberReader numbers) {
        this.numbers = numbers;
        vectorCell = mapping.cell(positionColumns.vector);
        axisCells = positionColumns.axes.stream().mapToInt(mapping::cell).toArray();
    }

    /** False where its x and y are empty. A flat game may give 0 for z on every row. */
    boolean read(Row row) {
        if (row.isEmpty(vectorCell)
                && row.isEmpty(axisCells[0])
                && row.isEmpty(axisCells[1])
                && (row.isEmpty(axisCells[2]) || row.holds(axisCells[2], ZERO))) {
            return false;
        }
        int inVector = vectorCell < 0 ? 0 : numbers.readVector(row, vectorCell, axes);
        x = coordinate(row, 0, inVector);
        y = coordinate(row, 1, inVector);
        z = coordinate(row, 2, inVector);
        return true;
    }

    /** Learns from the digits of the position just read, given where its actor was before. */
    void noteDigits(Points earlier) {
        Vec before = earlier.size() == 0 ? Vec.ZERO : earlier.get(earlier.size() - 1);
        for (int axis = 0; axis < axes.length; axis++) {
            if (given[axis]) {
                rounding.add(axes[axis], axes[axis].value() != before.along(axis));
            }
        }
    }

    private double coordinate(Row row, int axis, int inVector) {
        int cell = vectorCell < 0 ? axisCells[axis] : vectorCell;
        given[axis] = vectorCell < 0 ? cell >= 0 : axis < inVector;
        if (!given[axis]) {
            return 0;
        }
        double value = (vectorCell < 0 ? numbers.read(row, cell, axes[axis]) : axes[axis]).value();
        if (Math.abs(value) > FARTHEST) {
            throw numbers.error(row, cell, "which is too large for a position.");
        }
        return value;
    }
}
