/** A puzzle's cards, as large as a projector allows. */
export function Cards({ title, numbers }: { title: string; numbers: number[] }) {
  return (
    <div class="poster">
      <h2>{title}</h2>
      <ul>
        {numbers.map((number, at) => (
          <li key={at} class="fold" style={{ "--digits": `${number}`.length }}>
            <span>{number}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
