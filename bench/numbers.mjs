export const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
export const whole = (value) => Math.round(value).toLocaleString("en");
