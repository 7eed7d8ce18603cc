const lamp = {
  colour: 'amber',
  show() { console.log(this.colour); },
  later() {
    setTimeout(function () { console.log('own', this.colour); }, 10);
    setTimeout(() => console.log('arrow', this.colour), 20);
    setTimeout(this.show, 40);
  },
};
setTimeout(lamp.show, 0);
setTimeout(lamp.show.bind(lamp), 30);
lamp.later();
