"""The loops that hold each form of forms.def.  README.md explains the notation."""
# SPDX-License-Identifier: GPL-3.0-or-later

from loops import Template as L

COMPARISONS = "< <= > >= == !="
ARITHMETIC = "+ - * /"

# The first variant for a type is the one that most surely holds the form.
ADMITTED: dict[str, list[L]] = {
    # Accesses to single elements.
    "contiguous_load": [
        L("y[i] = x[i] + x[i + 1];", "numbers"),
        L("y[i] = x[i]; z[i] = w[i];"),
        L("y[i] = x[i] * k;", "numbers")],
    "contiguous_store": [
        L("y[i] = x[i]; z[i] = k;"),
        L("y[i] += x[i];", "numbers")],
    "reversed_load": [
        L("y[i] = x[n - i];"),
        L("y[i] = x[n - 1 - i] - w[i];")],
    "reversed_store": [
        L("y[n - i] = x[i];"),
        L("y[n - 1 - i] = x[n - 1 - i] * k;")],
    "invariant_load": [
        L("y[i] = x[0]; z[i] = w[i];", needs="no_alias"),
        L("y[i] = x[0]; z[i] = w[i];"),
        L("y[i] = x[i] + w[3];", "numbers")],
    "shifted_update": [
        L("y[i + $d] = y[i] + k;", d="4 16 65"),
        L("y[i] = y[i + $d] + k;", d="1 4")],
    "skipping_load": [
        L("y[i] = x[$d * i] + k;", d="3 2 4 5 8")],
    "skipping_store": [
        L("y[$d * i] = x[i] + k;", d="3 2 8"),
        L("y[$d * i] *= k;", d="2 4")],
    "strided_load": [
        L("y[i] = x[i * s] * k + m;", needs="no_alias"),
        L("y[i] = x[$d * i * s] * k + m;", d="1 2"),
        L("y[i] = AT (x, i * s);")],
    "strided_store": [
        L("y[i * s] = x[i] * k + m;", needs="no_alias"),
        L("y[$d * i * s] += x[i];", d="1 2"),
        L("AT (y, i * s) = -AT (y, i * s);", needs="no_alias"),
        L("AT (y, i * s) = x[i];"),
        L("AT (y, i * s) = -AT (y, i * s);")],
    "unsigned_stride": [
        L("y[i] = x[i * step] * k + m;", I="u32", needs="no_alias"),
        L("y[i * step] = x[i] * k + m;", I="u32", needs="no_alias"),
        L("y[i] = x[2 * i * step] * k + m;", I="u32"),
        L("y[i] = x[o + i * s] * k + m;", I="u32"),
        L("y[o + i * s] = x[i] * k + m;", I="u32")],
    "gather": [
        L("y[i] = t[j[i]] + k;", U="s32 u32 s64 u64 narrow")],
    "conditional_load": [
        L("y[i] = c[i] ? x[i] : k;"),
        L("y[i] = c[i] ? x[i] : k;", C="u8 s64"),
        L("if (c[i]) y[i] = x[i];")],
    "conditional_store": [
        L("if (c[i]) y[i] = k;"),
        L("T a = x[i]; if (c[i]) y[i] = a;", C="truth s32"),
        L("T a = x[i]; if (a > k) y[i] = a;")],

    # Records.
    "record_load": [
        L("y[i] = x[2 * i] + x[2 * i + 1];"),
        L("y[i] = x[3 * i] + x[3 * i + 1] - x[3 * i + 2];"),
        L("y[i] = x[4 * i] + x[4 * i + 1] + x[4 * i + 2] + x[4 * i + 3];"),
        L("T a$f = x[$n * i + $f]; y[i] = a0; z[i] = a1;", n="2"),
        L("r += x[2 * i] - x[2 * i + 1];", "integers")],
    "partial_record_load": [
        L("y[i] = x[3 * i + $a] + x[3 * i + 2];", a="0 1"),
        L("y[i] = x[4 * i] - x[4 * i + $a];", a="1 3"),
        L("T a$f = x[4 * i + $f]; y[i] = a0 + a1; z[i] = a2;", n="3")],
    "alike_fields": [
        L("T a$f = x[$n * i + $f]; y[$n * i + $f] = a$f + k$f;", n="2 3 4 5 6 7 8"),
        L("y[$n * i + $f] += x[$n * i + $f];", n="2"),
        L("T a$f = y[$n * i + $f]; y[$n * i + $d + $f] = a$f + k;", n="2", d="2 16"),
        L("y[$n * i + $f] = k$f;", n="3")],
    "shuffled_fields": [
        L("T a$f = x[$n * i + $n - 1 - $f]; y[$n * i + $f] = a$f + k;", n="2 3 4"),
        L("T a$f = x[$n * i + ($f + 1) % $n], g$f = w[i]; y[$n * i + $f] = a$f * g$f;", n="3 4"),
        L("T a = x[i]; y[$n * i + $f] = a * k$f;", n="2"),
        L("T a = x[i], b = w[i]; y[2 * i] = a; y[2 * i + 1] = b;")],
    "packed_fields": [
        L("U a = u[i]; y[$n * i + $f] = a >> 7 * $f;", n="2 3 4", U="u32 s64"),
        L("T a = x[i], b = w[i]; y[2 * i] = a ^ k; y[2 * i + 1] = (a >> 4) | b;"),
        L("T a = x[i], b = w[i]; y[3 * i] = a > k ? k : a; y[3 * i + 1] = a < b ? 0 : b;"
          " y[3 * i + 2] = a ^ b;"),
        L("W a = x[2 * i], b = x[2 * i + 1]; y[2 * i] = a + b; y[2 * i + 1] = a * b;"),
        L("W a = x[3 * i], b = x[3 * i + 1], d = x[3 * i + 2];"
          " y[2 * i] = a + b; y[2 * i + 1] = b ^ d;"),
        L("W a = x[3 * i], b = x[3 * i + 1], d = x[3 * i + 2];"
          " y[4 * i] = a; y[4 * i + 1] = b; y[4 * i + 2] = d; y[4 * i + 3] = k;")],

    # Operations.  Only under -fwrapv does GCC narrow arithmetic to a signed type.
    "add": [
        L("y[i] = x[i] + w[i];", "s8 s16", needs="wrapv"),
        L("y[i] = x[i] + $b;", "numbers", b="w[i] k"),
        L("y[i] = (x[i] + w[i] + 1) >> 1;", "narrow"),
        L("y[i] = x[i] + $b;", "pointer", b="u[i] 3", U="s8")],
    "subtract": [
        L("y[i] = x[i] - w[i];", "s8 s16", needs="wrapv"),
        L("y[i] = $a - w[i];", "numbers", a="x[i] k"),
        L("v[i] = x[i] - $b;", "pointer", b="w[i] k", U="s64")],
    "multiply": [
        L("y[i] = x[i] * w[i];", "s8 s16", needs="wrapv"),
        L("y[i] = x[i] * $b;", b="w[i] k 7"),
        L("y[i] = (x[i] * (W) w[i]) >> BITS;", "narrow")],
    "divide": [
        L("y[i] = x[i] / $b;", b="w[i] k 3"),
        L("y[i] = k / x[i];")],
    "divide_by_constant": [
        L("y[i] = x[i] $op $d;", op="/ %", d="7 8"),
        L("y[i] = x[i] / -3;", "signed")],
    "negate": [
        L("y[i] = x[i] > k ? -1 : 0;", "s8 s16"),
        L("y[i] = -x[i];")],
    "absolute": [
        L("T a = x[i]; y[i] = a < 0 ? -a : a;", "signed"),
        L("y[i] = __builtin_abs (x[i]);", "s8 s16 s32"),
        L("y[i] = ${sign}F (fabs) (x[i]);", "floats", sign="+ -")],
    "extreme": [
        L("T a = x[i], b = w[i]; y[i] = a $op b ? a : b;", "integers", op="< >"),
        L("T a = x[i], b = w[i]; y[i] = a $op b ? a : b;", "floats", op="< >", needs="finite"),
        L("y[i] = F ($name) (x[i], k);", "floats", name="fmin fmax", needs="either_zero")],
    "bitwise": [
        L("y[i] = x[i] $op w[i];", op="& | ^"),
        L("y[i] = ~x[i];", "integers"),
        L("y[i] = !x[i];", "truth")],
    "shift": [
        L("y[i] = x[i] $op 3;", op=">> <<"),
        L("y[i] = x[i] $op (m & (BITS - 1));", op=">> <<"),
        L("T a = x[i]; y[i] = a << 3 | a >> (BITS - 3);", "unsigned"),
        L("T a = x[i]; y[i] = a >> (m & (BITS - 1)) | a << (-m & (BITS - 1));", "unsigned")],
    "varying_shift": [
        L("y[i] = x[i] $op (w[i] & (BITS - 1));", op=">> <<"),
        L("T a = x[i], b = w[i]; y[i] = a << (b & (BITS - 1)) | a >> (-b & (BITS - 1));",
          "unsigned")],
    "byte_swap": [
        L("y[i] = __builtin_bswap16 (x[i]);", "u16"),
        L("y[i] = __builtin_bswap32 (x[i]);", "u32"),
        L("y[i] = __builtin_bswap64 (x[i]);", "u64")],
    "square_root": [
        L("y[i] = F (sqrt) (x[i]);", needs="no_errno")],
    "fused_multiply_add": [
        L("y[i] = F (fma) (x[i], $b, $d);", b="w[i] k", d="y[i] -m")],
    "copy_sign": [
        L("y[i] = F (copysign) ($a, w[i]);", a="x[i] k 1")],
    "compare": [
        L("v[i] = x[i] $op w[i];", op=COMPARISONS, U="same"),
        L("v[i] = x[i] $op k;", "floats", op="< ==", U="truth")],
    "repeated_compare": [
        L("T a = x[i]; y[i] = a $op 0 ? k : a >= 100 ? m : a;", op="< <="),
        L("T a = x[i]; v[i] = a <= 0 ? 0 : a >= 127 ? 127 : (U) a;", U="u8 s8 s16 s32",
          needs="nearest")],
    "quiet_compare": [
        L("v[i] = __builtin_$name (x[i], w[i]);", U="same",
          name="isunordered isless islessequal isgreater isgreaterequal islessgreater"),
        L("v[i] = __builtin_$name (x[i]) != 0;", U="same", name="isnan isfinite isinf isnormal")],
    "select": [
        L("T a = x[i], b = w[i], d = a + b; y[i] = d | -(T) (d < a); z[i] = a > b ? a - b : 0;",
          "u8 u16 u32 u64"),
        L("T a = x[i]; y[i] = a > k ? a - k : 0;", "u8 u16 u32 u64"),
        L("T a = x[i], b = w[i]; y[i] = c[i] ? a : b; z[i] = a;"),
        L("y[i] = c[i] ? k : m;", C="u8 s64"),
        L("T a = x[i]; y[i] = a $op k ? a : m;", "numbers", op="< !=")],
    "convert_integer": [
        L("v[i] = x[i];", "integers truth", U="others"),
        L("v[i] = (unsigned long) x[i] + 1;", "pointer", U="u64 s64 u32 s8")],
    "integer_to_float": [
        L("v[i] = x[i];", U="floats")],
    "float_to_integer": [
        L("y[i] = u[i];", U="floats", needs="convertible")],
    "convert_float": [
        L("v[i] = x[i];", "f32", U="f64"),
        L("v[i] = x[i];", "f64", U="f32"),
        L("y[i] = x[i] * 0.1;", "f32")],
    "reinterpret": [
        L("v[i] = BITS_AS (U, (T) (x[i] >> 2)) * 4;", "u32", U="f32"),
        L("v[i] = BITS_AS (U, (T) (x[i] >> 2)) * 4;", "u64", U="f64"),
        L("v[i] = -BITS_AS (U, (T) (x[i] ^ k));", "s32 u32", U="f32"),
        L("v[i] = -BITS_AS (U, (T) (x[i] ^ k));", "s64 u64", U="f64"),
        L("v[i] = BITS_AS (U, -x[i]) >> 3;", "f32", U="s32 u32"),
        L("v[i] = BITS_AS (U, -x[i]) >> 3;", "f64", U="s64 u64")],
    "conditional_arithmetic": [
        L("if (c[i]) y[i] = x[i] $op k;", op=ARITHMETIC),
        L("T a = x[i], b = w[i]; z[i] = b; if (c[i]) a = a $op b; y[i] = a;", op=ARITHMETIC),
        L("T a = x[i]; y[i] = a != 0 ? k / a : m;")],
    "conditional_float": [
        L("if (c[i]) v[i] = x[i] $op k;", op="< ==", U="same"),
        L("if (c[i]) v[i] = x[i];", U="s32", needs="convertible nearest"),
        L("if (c[i]) y[i] = u[i];", U="s32", needs="nearest"),
        L("if (c[i]) v[i] = x[i];", U="floats"),
        L("T a = x[i]; y[i] = c[i] ? F (sqrt) (a) : a;", needs="no_errno")],

    # Values that pass from one iteration to the next.
    "counter": [
        L("y[i] = x[i] ^ r; r += $d;", "integers", d="3 k -1"),
        L("y[i] = x[i] + (T) i;", "integers"),
        L("y[i] = r; r += $d;", "pointer", d="3 s")],
    "sum": [
        L("r $op x[i];", op="+= -="),
        L("r += x[i] * w[i];"),
        L("wide += x[i];", "narrow s32 u32", U="s64"),
        L("wide += x[i];", "f32", U="f64"),
        L("wide += x[i] * (W) w[i];", "narrow", U="u32"),
        L("wide += __builtin_abs (x[i] - w[i]);", "narrow", U="s32"),
        L("r += x[i];", "floats", needs="associative")],
    "stepped_sum": [
        L("r += x[i]; y[i] = k; r $op w[i];", op="-= +="),
        L("r -= x[i]; r -= w[i]; r += x[i + 1];")],
    "conditional_sum": [
        L("if (c[i]) r $op x[i];", op="+= -="),
        L("T a = x[i]; if (a > k) r += a;"),
        L("T a = x[i]; if (a != k) wide += a;", "narrow", U="s32")],
    "product": [
        L("W a = x[i] | 1; r = (W) r * a * a;"),
        L("r *= x[i];"),
        L("r *= (W) (x[i] | 1);")],
    "running_extreme": [
        L("T a = x[i]; r = a $op r ? a : r;", "integers", op="< >"),
        L("T a = x[i]; r = a $op r ? a : r;", "floats", op="< >", needs="finite"),
        L("r = F ($name) (r, x[i]);", "floats", name="fmin fmax", needs="either_zero")],
    "running_bits": [
        L("r $op x[i];", op="^= &= |=")],
    "last_match": [
        L("T a = x[i]; if (a $op k) r = a;", op="> !="),
        L("T a = x[i]; y[i] = a; if (c[i]) r = a;"),
        L("if (c[i]) r = x[i];"),
        L("if (x[i] < k) r = $b;", b="m 5"),
        L("if (x[i] == k) r = i;", "integers")],
    "several_reductions": [
        L("T a = x[i]; r = a > r ? a : r; r1 = a > r1 ? a : r1;", "integers"),
        L("r += x[i]; r1 -= w[i];", "integers"),
        L("r += x[i]; r1 -= w[i];", "floats", needs="nearest"),
        L("T a = x[i]; r = a < r ? a : r; r1 = a > r1 ? a : r1; r2 += a;", "integers"),
        L("T a = x[i]; r = a < r ? a : r; r1 = a > r1 ? a : r1;", "floats",
          needs="finite no_traps"),
        L("T a = x[i], b = w[i]; r += a; r1 ^= b; r2 |= a; r3 -= b;", "integers"),
        L("T a = x[i], b = w[i]; r += a; r1 += b; r2 += a * b; r3 -= a * a;", "floats",
          needs="nearest associative")],

    # Values that are read after the loop.
    "last_value": [
        L("r = x[i] + k; y[i] = r;"),
        L("r = x[i]; r1 = r * w[i]; y[i] = r1;")],
}

# Loops that must stay scalar, each with one type.  They are only compiled.
REFUSED: dict[str, list[L]] = {
    "backward_skip": [L("y[i] = x[2 * (n - i)] + k;", "s32")],
    "irregular_store": [L("y[j[i]] = x[i] + k;", "s32", U="s32")],
    "conditional_scatter": [L("if (c[i]) y[i] = t[j[i]];", "s32", U="s32")],
    "special_memory": [
        L("y[i] = ((const struct { int a : 7, b : 25; } *) p[7])[i].b + k;", "s32")],
    "unlike_fields": [L("y[2 * i] += x[2 * i]; y[2 * i + 1] -= x[2 * i + 1];", "f32")],
    "odd_record": [
        L("T a$f = x[3 * i + $f]; y[3 * i + $f] = a$f + k;", "s32", n="2"),
        L("T a$f = x[$n * i + $f]; y[$n * i + $f] = a$f + k;", "s32", n="16"),
        L("T a$f = y[2 * i + $f]; y[2 * i + 1 + $f] = a$f + k;", "f32", n="2")],
    "mixed_records": [
        L("r = x[2 * i] + k; r1 = x[2 * i + 1] + k; k++; y[2 * i] = r; y[2 * i + 1] = r1;", "u16")],
    "meeting_records": [
        L("struct table { T f[256]; } *a = p[6], *b = p[7];"
          " a->f[2 * i] = b->f[2 * i + 1] + k; a->f[2 * i + 1] = b->f[2 * i] + k;", "s32")],
    "interruption": [L("y[i] += x[i];", "s32", needs="trapv")],
    "other_operation": [L("y[i] = F (rint) (x[i]);", "f32")],
    "reduced_counters": [L("r += x[i] ^ k; r1 += x[i] ^ m; k += 2; m += 3;", "u32")],
    "other_reduction": [L("T a = x[i]; if (a > k) r += a * m;", "s32")],
    "previous_value": [L("T a = x[i] ^ k; y[i] = a - r; r = a;", "s32")],
    "recurrence": [L("y[i] = x[i] ^ r; r *= 3;", "u32")],
    "early_exit": [L("if (x[i] == k) break; r += 1;", "s32")],
    "long_body": [L("T a = k; a ^= x[i + $f]; y[i] = a;", "u32", n="130")],
}

# Admitted rows for which GCC gives no way to make a loop: (form, types, why).
UNPRODUCIBLE: list[tuple[str, str, str]] = []
