// Shows and takes times in the reader's own zone. The server's halves are web/templatetags/times.py
// and web/time_field.py. Custom elements also wake up in HTML that arrives later, as over a socket.

const LOCALE = navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? "en-GB";
const CLOCK = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const MINUTE_MS = 60_000;

function timeInWords(moment) {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleString(LOCALE, { ...CLOCK, year });
}

/** What the reader's clock shows at that moment, as an input's value. */
const onTheClock = (moment) => new Date(moment - moment.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

class LocalTime extends HTMLElement {
  connectedCallback() {
    const time = this.querySelector("time");
    const moment = new Date(time.dateTime);
    time.textContent = this.dataset.shows === "date" ? moment.toLocaleDateString(LOCALE, { dateStyle: "long" }) : timeInWords(moment);
  }
}

class LocalTimeInput extends HTMLElement {
  connectedCallback() {
    this.input = this.querySelector("input");
    if (this.dataset.instant) this.input.defaultValue = onTheClock(new Date(this.dataset.instant));
    this.input.addEventListener("input", () => this.explain());
    this.input.form.addEventListener("formdata", ({ formData }) => {
      if (this.moment) formData.set(this.input.name, this.moment.toISOString());
    });
    this.explain();
  }

  /** When clocks go back, an hour comes twice. A typed time is the first, and an untouched one stays. */
  get moment() {
    const isUntouched = this.input.value === this.input.defaultValue;
    const moment = new Date((isUntouched && this.dataset.instant) || this.input.value);
    return moment.getFullYear() >= 1970 ? moment : null;
  }

  explain() {
    const { moment, input } = this;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
    const isSkipped = moment && onTheClock(moment) !== input.value;
    input.setCustomValidity(isSkipped ? `That time does not exist in ${zone}: the clocks go forward over it.` : "");
    const words = moment ? timeInWords(moment) : `In ${zone}`;
    const meaning = words.endsWith(zone) ? words : `${words} (${zone})`;
    this.querySelector(".help").textContent = isSkipped ? input.validationMessage : meaning;
  }
}

customElements.define("local-time", LocalTime);
customElements.define("local-time-input", LocalTimeInput);
