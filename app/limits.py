"""The bounds on any request's work. docs/api.md states them for users."""

MAX_BYTES = 20 * 1024 * 1024
# The page reads a scene file or a lecture file itself, as one string. Chrome's longest has 512 MB.
MAX_SAVED_BYTES = 500 * 1024 * 1024
MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_PREDICTORS = 50
MAX_DEGREE = 10
# Indicators and powers multiply the predictors, and the fit's cost is rows × terms².
MAX_TERMS = 100
MAX_DESIGN_CELLS = 5_200_000
# Within these, sums of squares neither overflow nor underflow.
LARGEST_VALUE = 1e100
SMALLEST_SCALE = 1e-100
MAX_NAME = 200
# A text cell is repeated in the label of every term that is compared with it.
MAX_CELL = 500
MAX_PROSE = 2000
MAX_ANSWERS = 20_000
MAX_STEPS = 100
# Each token of each formula is a pass over the rows.
MAX_COMPUTED_COLUMNS = 20
MAX_FORMULA_TOKENS = 80
MAX_FORMULA_DEPTH = 12
MAX_FORMULA_TEXT = 2000
MAX_NUMERAL = 40
# As many groups as stay distinct in colour and in shape, and as many strips as have room for their names.
MAX_COLOURS = 6
MAX_STRIPS = 30
MAX_MATRIX_COLUMNS = 7
# A report lists this many excluded or changed rows, and as many deleted ones. Longer lists belong in the CSV.
MAX_LISTED_ROWS = 50
# A request of up to this size is answered at once. It holds up to 2,000 points, whose fit takes hundredths of a second.
MAX_QUICK_BYTES = 32 * 2**10

# The page checks these too, so that it can refuse an edit before the edit is made.
FOR_THE_PAGE = {
    "rows": MAX_ROWS,
    "columns": MAX_COLUMNS,
    "predictors": MAX_PREDICTORS,
    "terms": MAX_TERMS,
    "degree": MAX_DEGREE,
    "value": LARGEST_VALUE,
    "bytes": MAX_BYTES,
    "quick": MAX_QUICK_BYTES,
    "saved": MAX_SAVED_BYTES,
    "listed": MAX_LISTED_ROWS,
    "name": MAX_NAME,
    "cell": MAX_CELL,
    "formula": MAX_FORMULA_TEXT,
    "prose": MAX_PROSE,
    "answers": MAX_ANSWERS,
    "colours": MAX_COLOURS,
    "strips": MAX_STRIPS,
    "matrix": MAX_MATRIX_COLUMNS,
    "steps": MAX_STEPS,
}
