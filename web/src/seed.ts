export const randomSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
